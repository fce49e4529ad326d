#include "Lower/Spell/Respell.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

static std::optional<StringRef> keywordInCxx(tok::TokenKind Kind) {
  switch (Kind) {
  case tok::kw__Nonnull:
  case tok::kw__Nullable:
  case tok::kw__Nullable_result:
  case tok::kw__Null_unspecified:
  case tok::kw___kindof:
  case tok::kw___bridge:
  case tok::kw___bridge_transfer:
  case tok::kw___bridge_retained:
  case tok::kw___bridge_retain:
  case tok::kw_register:
  // There is only one calling convention on a 64-bit target.
  case tok::kw___cdecl:
  case tok::kw___stdcall:
  case tok::kw___fastcall:
  case tok::kw___thiscall:
    return "";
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

/// Whether both C++ compilers know the attribute whose name is at I. The rest
/// guide Clang's checks, or are acted on by a lowering.
static bool isPortableAttribute(const TokenStream &Tokens, TokenIndex I) {
  static const llvm::StringSet<> Portable = {"abi_tag",
                                             "alias",
                                             "aligned",
                                             "alloc_align",
                                             "alloc_size",
                                             "always_inline",
                                             "artificial",
                                             "assume_aligned",
                                             "cleanup",
                                             "cold",
                                             "const",
                                             "constructor",
                                             "destructor",
                                             "fallthrough",
                                             "flatten",
                                             "gnu_inline",
                                             "hot",
                                             "ifunc",
                                             "init_priority",
                                             "leaf",
                                             "malloc",
                                             "may_alias",
                                             "mode",
                                             "ms_abi",
                                             "ms_struct",
                                             "naked",
                                             "no_instrument_function",
                                             "no_sanitize",
                                             "no_sanitize_address",
                                             "no_sanitize_thread",
                                             "no_stack_protector",
                                             "nocommon",
                                             "noinline",
                                             "noreturn",
                                             "nothrow",
                                             "packed",
                                             "pure",
                                             "retain",
                                             "returns_nonnull",
                                             "returns_twice",
                                             "section",
                                             "sysv_abi",
                                             "target",
                                             "tls_model",
                                             "unused",
                                             "used",
                                             "vector_size",
                                             "visibility",
                                             "warn_unused_result",
                                             "weak",
                                             "weakref"};
  auto Bare = [&](TokenIndex At) { return Tokens.word(At).trim('_'); };
  if (Bare(I) == "format")
    return Bare(I + 2) == "printf" || Bare(I + 2) == "scanf";
  return Portable.contains(Bare(I));
}

/// Takes what C++ compilers do not know out of `__attribute__((a, b))`.
static void filterAttributes(Speller &File, TokenRange Group) {
  const TokenStream &Tokens = File.Tokens;
  bool KeptAny = false;
  for (TokenIndex I = Group.Begin + 3; I < Group.End - 2;) {
    TokenIndex End = Tokens.find(I, tok::comma);
    if (Tokens.word(I) == "weak_import")
      File.Respelled.replace(TokenRange::single(I), "weak");
    if (isPortableAttribute(Tokens, I) || Tokens.word(I) == "weak_import")
      KeptAny = true;
    else
      File.Respelled.erase({I, End});
    I = End + 1;
  }
  if (!KeptAny)
    File.Respelled.erase(Group);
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
    } else if (Kind == tok::kw___attribute) {
      filterAttributes(File, {I, Tokens.skip(I + 1)});
    } else if (Kind == tok::kw___declspec) {
      File.Respelled.erase({I, Tokens.skip(I + 1)});
    } else if (Kind == tok::l_square && Tokens.is(I + 1, tok::l_square) &&
               Tokens.word(I + 2) == "clang" &&
               Tokens.is(I + 3, tok::coloncolon)) {
      File.Respelled.replace(
          {I, Tokens.skip(I)},
          Tokens.word(I + 4) == "fallthrough" ? "[[fallthrough]]" : "");
    }
  }
}

} // namespace objcrw
