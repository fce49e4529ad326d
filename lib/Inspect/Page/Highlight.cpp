#include "Highlight.h"
#include "clang/Basic/IdentifierTable.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace objcrw::inspect {

/// Ordinary names to the lexer, but part of the language to a reader.
constexpr StringRef ObjCWords[] = {"self",  "super", "_cmd", "id",
                                   "Class", "SEL",   "BOOL", "nil",
                                   "Nil",   "YES",   "NO",   "instancetype"};

static Lexeme::Kind kindOf(const Token &T, const IdentifierTable &Keywords,
                           const LangOptions &Language) {
  if (T.is(tok::comment))
    return Lexeme::Kind::Comment;
  if (T.is(tok::numeric_constant))
    return Lexeme::Kind::Number;
  if (T.isLiteral())
    return Lexeme::Kind::String;
  if (T.is(tok::at))
    return Lexeme::Kind::Keyword;
  if (T.is(tok::hash) && T.isAtStartOfLine())
    return Lexeme::Kind::Directive;
  if (T.isNot(tok::raw_identifier))
    return Lexeme::Kind::Other;
  auto Known = Keywords.find(T.getRawIdentifier());
  return (Known != Keywords.end() && Known->second->isKeyword(Language)) ||
                 is_contained(ObjCWords, T.getRawIdentifier())
             ? Lexeme::Kind::Keyword
             : Lexeme::Kind::Name;
}

LangOptions outputLanguage() {
  LangOptions Language;
  std::vector<std::string> Includes;
  LangOptions::setLangDefaults(Language, Language::CXX, llvm::Triple(),
                               Includes, LangStandard::lang_gnucxx17);
  return Language;
}

std::vector<Lexeme> highlight(StringRef Text, const LangOptions &Language) {
  const IdentifierTable Keywords(Language);
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  Raw.SetCommentRetentionState(true);

  std::vector<Lexeme> Lexemes;
  bool InInclude = false;
  for (Token T; Raw.LexFromRawLexer(T), T.isNot(tok::eof);) {
    size_t End = Raw.getCurrentBufferOffset();
    Lexeme New = {End - T.getLength(), End, kindOf(T, Keywords, Language)};
    InInclude &= !T.isAtStartOfLine();
    if (InInclude && New.Is != Lexeme::Kind::Comment)
      New.Is = Lexeme::Kind::String;

    // A name from the support header is one word with its `objc::`.
    constexpr StringRef Support = "objc::";
    if (Lexemes.size() >= 2 &&
        Text.slice(Lexemes.end()[-2].Begin, New.Begin) == Support) {
      Lexemes.pop_back();
      Lexemes.back().End = New.End;
      continue;
    }

    // `@` and `#` take the word or the string after them.
    Lexeme *Last = Lexemes.empty() ? nullptr : &Lexemes.back();
    StringRef Before = Last ? Text.slice(Last->Begin, Last->End) : "";
    if (Before == "@" && T.isLiteral())
      Last->Is = New.Is;
    else if (T.is(tok::raw_identifier) &&
             (Before == "@" ||
              (Before == "#" && Last->Is == Lexeme::Kind::Directive))) {
      New.Is = Last->Is;
      InInclude = Before == "#" && (T.getRawIdentifier() == "import" ||
                                    T.getRawIdentifier() == "include");
    }
    Lexemes.push_back(New);
  }
  return Lexemes;
}

} // namespace objcrw::inspect
