#include "Definitions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <set>

using namespace llvm;

namespace objcrw::inspect {

namespace {

class Reader {
public:
  Reader(StringRef Text, ArrayRef<Lexeme> Lexemes)
      : Text(Text), Lexemes(Lexemes) {}

  /// Empty outside the text, on either side.
  StringRef word(size_t I) const {
    return I < Lexemes.size() ? Text.slice(Lexemes[I].Begin, Lexemes[I].End)
                              : "";
  }

  bool declares(size_t I) const {
    StringRef Next = word(I + 1), Previous = word(I - 1);
    if (Previous == "define" || (Previous == ")" && Next == "{"))
      return true;
    // An enumerator, or a parameter.
    if (Next == "=" && word(I) == word(I).upper() &&
        (Previous == "," || Previous == "{"))
      return true;
    if (Next == ")" || Next == ",")
      return Previous == "*" && endsType(I - 1);
    return is_contained({"=", ";", "(", "{", "[", ":", "__asm__"}, Next) &&
           endsType(I - 1);
  }

  Definition definitionAt(size_t I) const {
    constexpr size_t MostTokens = 260;
    Definition Found{word(I), {}, word(I - 1) == "define"};
    size_t Last = I;
    for (int Depth = 0; word(I - 1) != "define" && Last - I < MostTokens &&
                        Last + 1 < Lexemes.size();) {
      StringRef Next = word(++Last);
      Found.IsWhole |= Next == "{" || Next == "=";
      Depth += is_contained({"(", "[", "{"}, Next);
      Depth -= is_contained({")", "]", "}"}, Next);
      if (Depth < 0 || (Depth == 0 && is_contained({";", ",", "}"}, Next)))
        break;
    }
    size_t End = Text.find('\n', Lexemes[Last].End);
    while (End < Text.size() && Text[End - 1] == '\\')
      End = Text.find('\n', End + 1);
    Found.Lines = Text.slice(Text.rfind('\n', Lexemes[I].Begin) + 1, End);
    return Found;
  }

private:
  bool endsType(size_t I) const {
    StringRef Word = word(I);
    if (Word == "*" || Word == "&")
      return endsType(I - 1);
    if (Word == ">" || Word == ">>")
      return I && Lexemes[I - 1].End == Lexemes[I].Begin;
    return !Word.empty() &&
           (Lexemes[I].Is == Lexeme::Kind::Name ||
            (Lexemes[I].Is == Lexeme::Kind::Keyword &&
             !is_contained({"return", "else", "do", "goto", "case", "new",
                            "throw", "sizeof", "friend"},
                           Word)));
  }

  StringRef Text;
  ArrayRef<Lexeme> Lexemes;
};

} // namespace

std::vector<Definition>
findDefinitions(StringRef Text, ArrayRef<Lexeme> Lexemes,
                function_ref<bool(StringRef)> IsWanted) {
  Reader Code(Text, Lexemes);
  std::vector<Definition> Found;
  for (auto [I, Each] : enumerate(Lexemes))
    if (Each.Is == Lexeme::Kind::Name && IsWanted(Code.word(I)) &&
        Code.declares(I))
      Found.push_back(Code.definitionAt(I));
  return Found;
}

/// `Lines`, which are in `Text`, with the comment and template head above them.
static StringRef withLinesAbove(StringRef Text, StringRef Lines) {
  size_t Begin = Lines.begin() - Text.begin(), End = Begin + Lines.size();
  while (Begin) {
    size_t Above = Text.rfind('\n', Begin - 1) + 1;
    StringRef Line = Text.slice(Above, Begin).trim();
    if (!Line.starts_with("//") &&
        !(Line.starts_with("template") && Line.ends_with(">")))
      break;
    Begin = Above;
  }
  return Text.slice(Begin, End);
}

StringMap<std::string> readSupportHeaders(StringRef Folder) {
  std::set<std::string> Paths;
  std::error_code Failure;
  for (sys::fs::directory_iterator Each(Folder, Failure), End;
       !Failure && Each != End; Each.increment(Failure))
    Paths.insert(Each->path());

  StringMap<std::string> Definitions;
  StringSet<> Whole;
  for (const std::string &Path : Paths) {
    auto File = MemoryBuffer::getFile(Path);
    StringRef Text = File ? (*File)->getBuffer() : "";
    for (const Definition &Each :
         findDefinitions(Text, highlight(Text, outputLanguage()),
                         [](StringRef) { return true; })) {
      // A member or a local may have the same name as a helper.
      bool IsMember =
          Each.Lines.starts_with(" ") && Each.Name != Each.Name.upper();
      if (IsMember || (Each.IsWhole ? !Whole.insert(Each.Name).second
                                    : Definitions.contains(Each.Name)))
        continue;
      bool IsCutShort = Each.Lines.count('{') > Each.Lines.count('}');
      Definitions[Each.Name] =
          withLinesAbove(Text, Each.Lines).str() + (IsCutShort ? "\n  …" : "");
    }
  }
  return Definitions;
}

} // namespace objcrw::inspect
