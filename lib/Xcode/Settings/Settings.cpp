#include "Xcode/Settings/Settings.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace objcrw::xcode {

bool Settings::holds(StringRef Condition) const {
  auto [Kind, Pattern] = Condition.split('=');
  StringRef Value = "normal";
  if (Kind.trim() == "sdk")
    Value = Actual.SDK;
  else if (Kind.trim() == "config")
    Value = Actual.Configuration;
  else if (Kind.trim() == "arch")
    Value = Actual.Architecture;
  return matchesPattern(Pattern.trim(), Value);
}

void Settings::addLevel(ArrayRef<Assignment> Level) {
  // Within a level, an assignment with conditions overrides one without.
  for (bool Conditional : {false, true}) {
    for (const auto &[Key, Value] : Level) {
      SmallVector<StringRef> Parts;
      SplitString(Key, Parts, "[],");
      if (!Parts.empty() && Conditional == (Parts.size() > 1) &&
          all_of(drop_begin(Parts), [&](StringRef Condition) {
            return Condition.trim().empty() || holds(Condition);
          }))
        Table[Parts.front().trim()].push_back({Value, false});
    }
  }
}

void Settings::setLiteral(StringRef Name, const Twine &Value) {
  Table[Name].push_back({Value.str(), true});
}

static bool isNameByte(char Byte) { return isAlnum(Byte) || Byte == '_'; }

/// The length of the `$(…)`, `${…}` or `$NAME` that starts the text, or 0.
static size_t referenceLength(StringRef Text) {
  if (Text.size() < 2 || Text[0] != '$')
    return 0;
  if (isNameByte(Text[1]))
    return 1 + Text.drop_front().take_while(isNameByte).size();
  if (Text[1] != '(' && Text[1] != '{')
    return 0;
  char Close = Text[1] == '(' ? ')' : '}';
  unsigned Open = 0;
  for (size_t At = 1; At < Text.size(); ++At) {
    Open += Text[At] == Text[1];
    if (Text[At] == Close && --Open == 0)
      return At + 1;
  }
  return Text.size();
}

static std::string asIdentifier(StringRef Text, char Filler, StringRef Kept) {
  std::string Result;
  for (char Byte : Text)
    Result +=
        isAlnum(Byte) || !isASCII(Byte) || Kept.contains(Byte) ? Byte : Filler;
  return Result;
}

/// Applies what follows a colon in `$(NAME:lower)`.
static std::string modify(StringRef Text, StringRef Operator) {
  if (Operator == "lower")
    return Text.lower();
  if (Operator == "upper")
    return Text.upper();
  if (Operator == "identifier" || Operator == "c99extidentifier")
    return (!Text.empty() && isDigit(Text[0]) ? "_" : "") +
           asIdentifier(Text, '_', "");
  if (Operator == "rfc1034identifier")
    return asIdentifier(Text, '-', ".");
  if (Operator == "standardizepath")
    return resolvePath("", Text);
  if (Operator == "dir")
    return (sys::path::parent_path(Text) + "/").str();
  if (Operator == "file")
    return sys::path::filename(Text).str();
  if (Operator == "base")
    return sys::path::stem(Text).str();
  if (Operator == "suffix")
    return sys::path::extension(Text).str();
  if (Operator.consume_front("default=") && Text.empty())
    return Operator.str();
  return Text.str();
}

/// Works out one value. A setting that is met again while it is being worked
/// out has its next lower definition, which is all that `inherited` means.
class Settings::Evaluation {
public:
  Evaluation(const Settings &Owner, StringRef Subject)
      : Owner(Owner), Subject(Subject) {}

  std::string textOf(StringRef Name) {
    std::string Result;
    visit(Name, [&](StringRef Value, bool IsLiteral) {
      Result = IsLiteral ? Value.str() : text(Value);
    });
    return Result;
  }

  void appendListOf(StringRef Name, Words &Result) {
    visit(Name, [&](StringRef Value, bool IsLiteral) {
      if (!IsLiteral)
        appendList(Value, Result);
      else if (!Value.empty())
        Result.emplace_back(Value);
    });
  }

  std::string text(StringRef Value) {
    std::string Result;
    while (!Value.empty())
      appendNext(Value, Result);
    return Result;
  }

  void appendList(StringRef Value, Words &Result) {
    while (!(Value = Value.ltrim()).empty()) {
      size_t Length = referenceLength(Value);
      bool IsWholeWord =
          Length > 0 && (Length == Value.size() || isSpace(Value[Length]));
      if (StringRef Reference = Value.take_front(Length);
          IsWholeWord && !Reference.contains(':') && !isPlainText(Reference)) {
        appendListOf(inside(Reference), Result);
        Value = Value.drop_front(Length);
      } else if (std::string Word = takeWord(Value); !Word.empty()) {
        Result.push_back(std::move(Word));
      }
    }
  }

private:
  bool spend(size_t Bytes) {
    Spent += Bytes + 16;
    if (Spent > (16 << 20) || Depth > MaxDepth)
      Owner.Overgrown = Subject;
    return Owner.Overgrown.empty();
  }

  void visit(StringRef Name, function_ref<void(StringRef, bool)> Use) {
    if (Name == "inherited")
      Name = Current;
    auto Found = Owner.Table.find(Name);
    size_t Count = Found == Owner.Table.end() ? 0 : Found->second.size();
    size_t &Used = InUse[Name];
    if (Used >= Count) {
      const char *Variable = getenv(Name.str().c_str());
      if (Variable && spend(strlen(Variable)))
        Use(Variable, true);
      return;
    }
    const Definition &Next = Found->second[Count - 1 - Used];
    SaveAndRestore Deeper(Depth, Depth + 1);
    SaveAndRestore Lower(Used, Used + 1);
    SaveAndRestore Inner(Current, Found->first());
    if (spend(Next.Value.size()))
      Use(Next.Value, Next.IsLiteral);
  }

  /// Such as `$ORIGIN`, which names no setting, or `$(` without its end.
  bool isPlainText(StringRef Reference) const {
    if (!isNameByte(Reference[1]))
      return !Reference.ends_with(Reference[1] == '(' ? ")" : "}");
    StringRef Name = Reference.drop_front();
    return Name != "inherited" && !Owner.Table.contains(Name) &&
           !getenv(Name.str().c_str());
  }

  /// What a reference says, with those within it expanded.
  std::string inside(StringRef Reference) {
    if (isNameByte(Reference[1]))
      return Reference.drop_front().str();
    SaveAndRestore Deeper(Depth, Depth + 1);
    return spend(Reference.size()) ? text(Reference.drop_front(2).drop_back())
                                   : "";
  }

  /// Moves one byte or reference from `Value` to `Result`.
  void appendNext(StringRef &Value, std::string &Result) {
    StringRef Next =
        Value.take_front(std::max<size_t>(referenceLength(Value), 1));
    Value = Value.drop_front(Next.size());
    if (Next.size() == 1 || isPlainText(Next)) {
      Result += Next;
      return;
    }
    std::string Inside = inside(Next);
    auto [Name, Operators] = StringRef(Inside).split(':');
    std::string Text = textOf(Name);
    for (StringRef Operator : split(Operators, ':'))
      if (spend(Text.size()))
        Text = modify(Text, Operator);
    Result += Text;
  }

  std::string takeWord(StringRef &Value) {
    std::string Word;
    char Quote = 0;
    while (!Value.empty() && (Quote || !isSpace(Value[0]))) {
      char Byte = Value[0];
      if (Byte == '\\' && Value.size() > 1) {
        Word += Value[1];
        Value = Value.drop_front(2);
      } else if (Quote ? Byte == Quote : Byte == '"' || Byte == '\'') {
        Quote = Quote ? 0 : Byte;
        Value = Value.drop_front();
      } else {
        appendNext(Value, Word);
      }
    }
    return Word;
  }

  const Settings &Owner;
  StringRef Subject;
  /// How many definitions of each setting are being worked out.
  StringMap<size_t> InUse;
  StringRef Current;
  size_t Spent = 0;
  unsigned Depth = 0;
};

std::string Settings::text(StringRef Name) const {
  return Evaluation(*this, Name).textOf(Name);
}

Words Settings::list(StringRef Name) const {
  Words Result;
  Evaluation(*this, Name).appendListOf(Name, Result);
  return Result;
}

bool Settings::isOn(StringRef Name) const {
  return StringRef(text(Name)).starts_with_insensitive("y");
}

std::string Settings::expand(StringRef Value) const {
  return Evaluation(*this, Value).text(Value);
}

Words Settings::expandList(StringRef Value) const {
  Words Result;
  Evaluation(*this, Value).appendList(Value, Result);
  return Result;
}

Words Settings::names() const {
  Words Names;
  for (StringRef Name : Table.keys())
    Names.emplace_back(Name);
  sort(Names);
  return Names;
}

Error Settings::check() const {
  if (Overgrown.empty())
    return Error::success();
  return fail("the value of '" + Overgrown +
              "' is too large, or nested too deeply");
}

} // namespace objcrw::xcode
