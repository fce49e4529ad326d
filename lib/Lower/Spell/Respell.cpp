#include "Lower/Spell/Respell.h"
#include "Lower/Query/Verdicts.h"
#include "Lower/Spell/Attributes.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

static std::optional<StringRef> keywordInCxx(tok::TokenKind Kind) {
  switch (Kind) {
  case tok::kw___int64:
    return "long long";
  case tok::kw___forceinline:
    return "__attribute__((always_inline)) inline";
  case tok::kw__Bool:
    return "bool";
  case tok::kw_restrict:
    return "__restrict";
  case tok::kw__Noreturn:
    return "__attribute__((noreturn))";
  case tok::kw__Thread_local:
    return "__thread";
  case tok::kw__Static_assert:
    return "static_assert";
  case tok::kw__Alignof:
    return "__alignof__";
  case tok::kw___private_extern__:
    return "extern __attribute__((visibility(\"hidden\")))";
  default:
    return std::nullopt;
  }
}

void respellTokens(Speller &File, TokenRange Range) {
  const TokenStream &Tokens = File.Tokens;
  // Backwards, so that erasing a group overrides what is inside it.
  for (TokenIndex I = Range.End; I-- > Range.Begin;) {
    tok::TokenKind Kind = Tokens.kind(I);
    if (Kind == tok::identifier) {
      if (std::optional<std::string> New =
              File.Naming.respelling(Tokens.word(I)))
        File.Respelled.replace(TokenRange::single(I), *New);
    } else if (std::optional<StringRef> New = keywordInCxx(Kind)) {
      File.Respelled.replace(TokenRange::single(I), New->str());
    } else if (Ruling Entry = rulingOnKeyword(Kind);
               Entry.Is == Verdict::Drop) {
      File.Respelled.erase(TokenRange::single(I));
    } else if (Entry.Is == Verdict::Refuse) {
      refuse(File, Tokens[I].getLocation(), Tokens.word(I), Entry);
    } else {
      respellAttributes(File, I);
    }
  }
}

} // namespace objcrw
