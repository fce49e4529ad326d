#include "Lower/C/Builtins.h"
#include "Lower/C/Typing.h"
#include "Lower/Context/Edits.h"
#include "Lower/Spell/Casts.h"
#include "llvm/ADT/StringSwitch.h"

namespace objcrw {

Value integerConstant(Lowering &L, const llvm::APSInt &Number, QualType T) {
  // The most negative number has no literal.
  bool IsLeast = Number.isSigned() && Number.isMinSignedValue();
  Value Literal{llvm::toString(Number, 10, Number.isSigned() && !IsLeast),
                Number.isNegative() && !IsLeast ? Precedence::Unary
                                                : Precedence::Postfix};
  if (Number.isUnsigned() || IsLeast)
    Literal.Text += "u";
  return !IsLeast && L.AST.hasSameUnqualifiedType(T, L.AST.IntTy)
             ? Literal
             : castTo(L, T, Literal);
}

/// Builtins that g++ 12 does not have, by how their names begin.
static bool isClangOnly(StringRef Name) {
  static constexpr StringRef Prefixes[] = {"addc",
                                           "align_down",
                                           "align_up",
                                           "allow_runtime_check",
                                           "annotation",
                                           "assume_dereferenceable",
                                           "assume_separate_storage",
                                           "bitreverse",
                                           "bswapg",
                                           "call_with_static_chain",
                                           "canonicalize",
                                           "char_memchr",
                                           "clzg",
                                           "clzs",
                                           "complex",
                                           "counted_by_ref",
                                           "ctzg",
                                           "ctzs",
                                           "debugtrap",
                                           "dump_struct",
                                           "elementwise_",
                                           "flt_rounds",
                                           "fmaximum_num",
                                           "fminimum_num",
                                           "function_start",
                                           "is_aligned",
                                           "isfpclass",
                                           "issignaling",
                                           "issubnormal",
                                           "iszero",
                                           "masked_",
                                           "matrix_",
                                           "memcpy_inline",
                                           "memset_inline",
                                           "nondeterministic_value",
                                           "nontemporal_",
                                           "objc_",
                                           "os_log_format",
                                           "popcountg",
                                           "preserve_access_index",
                                           "ptrauth",
                                           "readcyclecounter",
                                           "readsteadycounter",
                                           "reduce_",
                                           "rotateleft",
                                           "rotateright",
                                           "set_flt_rounds",
                                           "subc",
                                           "unpredictable",
                                           "verbose_trap",
                                           "wcslen",
                                           "wmem"};
  if (!Name.consume_front("__builtin_"))
    return Name.starts_with("__c11_") || Name.starts_with("__sync_swap");
  return Name == "assume" || llvm::any_of(Prefixes, [&](StringRef Prefix) {
           return Name.starts_with(Prefix);
         });
}

/// A function that does the builtin's job with the same arguments.
static std::string substituteFor(Lowering &L, const CallExpr *E,
                                 StringRef Name) {
  std::string OfResult = "<" + L.Spell.declare(E->getType()) + ">";
  return llvm::StringSwitch<std::string>(Name)
      .StartsWith("__builtin_rotateleft", "objc::rotateLeft" + OfResult)
      .StartsWith("__builtin_rotateright", "objc::rotateRight" + OfResult)
      .StartsWith("__builtin_bitreverse", "objc::reverseBits" + OfResult)
      .Case("__builtin_align_up", "objc::alignUp" + OfResult)
      .Case("__builtin_align_down", "objc::alignDown" + OfResult)
      .Case("__builtin_is_aligned", "objc::isAligned")
      .Case("__builtin_debugtrap", "objc::debugTrap")
      .Case("__builtin_complex", "objc::makeComplex" + OfResult)
      .Case("__builtin_memcpy_inline", "(void)__builtin_memcpy")
      .Case("__builtin_memset_inline", "(void)__builtin_memset")
      .Case("__builtin_char_memchr", "(char *)__builtin_memchr")
      .Case("__builtin_unpredictable", "(long)")
      .Case("__c11_atomic_thread_fence", "__atomic_thread_fence")
      .Case("__c11_atomic_signal_fence", "__atomic_signal_fence")
      .Default("");
}

std::optional<Value> lowerClangBuiltin(Lowering &L, const CallExpr *E) {
  const FunctionDecl *Callee = E->getDirectCallee();
  if (!Callee || !Callee->getBuiltinID() || !isClangOnly(Callee->getName()))
    return std::nullopt;
  StringRef Name = Callee->getName();
  if (Name.starts_with("__builtin_assume"))
    return Value{"(void)0", Precedence::Unary};
  if (Name == "__builtin_verbose_trap")
    return Value{"__builtin_trap()"};
  if (std::string Substitute = substituteFor(L, E, Name); !Substitute.empty()) {
    L.Respelled.replace(L.range(E->getCallee()), Substitute);
    Value Call = withText(L, E, L.lowerCall(E));
    Call.Binds = std::max(Call.Binds, Precedence::Unary);
    return Call;
  }
  if (Expr::EvalResult Result; E->EvaluateAsInt(Result, L.AST))
    return integerConstant(L, Result.Val.getInt(), E->getType());
  L.error(E->getExprLoc(), "cannot rewrite " + Name + ": only Clang has it");
  return Value();
}

Value lowerAtomicBuiltin(Lowering &L, const AtomicExpr *E) {
  TokenIndex Builtin = L.token(E->getBuiltinLoc());
  StringRef Name = L.Tokens.word(Builtin);
  Edits Changes;
  if (Name.consume_front("__c11_atomic_"))
    Changes.push_back(
        {TokenRange::single(Builtin), "objc::c11::" + Name.str()});
  else if (!Name.starts_with("__atomic_") || Name.contains("_min") ||
           Name.contains("_max"))
    L.error(E->getExprLoc(), "cannot rewrite " + Name + ": only Clang has it");
  L.collectEdits(E, Changes);
  return withEdits(L, E, std::move(Changes));
}

/// g++ takes only constant indices in `offsetof`. The stand-in object is not at
/// null, where a sanitizer would object.
std::optional<Value> lowerOffsetOf(Lowering &L, const OffsetOfExpr *E) {
  if (E->isIntegerConstantExpr(L.AST))
    return std::nullopt;
  TokenRange Range = L.range(E);
  Edits Changes{
      {{Range.Begin, Range.Begin + 2}, "((objc::size_t)&((objc::Type<"},
      {TokenRange::single(L.Tokens.find(Range.Begin + 2, tok::comma)),
       "> *)4096)->"},
      {TokenRange::single(Range.End - 1), " - 4096)"}};
  L.collectEdits(E, Changes);
  return Value{applyEdits(L, Range, std::move(Changes))};
}

/// An enum is promoted on its way through `...`, and g++ traps if asked for it.
std::optional<Value> lowerVaArg(Lowering &L, const VAArgExpr *E) {
  QualType T = E->getType();
  if (!T->isEnumeralType() && characterKeyword(L, T).empty())
    return std::nullopt;
  return castTo(
      L, T,
      {call("__builtin_va_arg",
            {L.code(E->getSubExpr()),
             L.Spell.declare(promotedInCxx(L, T).getCanonicalType())})});
}

/// Attributes that change a type or a call, and so cannot just be left out.
static bool changesMeaning(StringRef Attribute) {
  return llvm::is_contained({"address_space", "ext_vector_type", "matrix_type",
                             "neon_vector_type", "preserve_all",
                             "preserve_most", "preserve_none", "regcall",
                             "swiftasynccall", "swiftcall", "vectorcall"},
                            Attribute.trim('_'));
}

void refuseClangOnlyTokens(Lowering &L, TokenRange Range) {
  const TokenStream &Tokens = L.Tokens;
  auto Refuse = [&](TokenIndex I) {
    L.error(Tokens[I].getLocation(),
            "cannot rewrite " + Tokens.word(I) + ": only Clang has it");
  };
  for (TokenIndex I = Range.Begin; I < Range.End; ++I) {
    if (Tokens[I].isOneOf(tok::kw__BitInt, tok::kw__ExtInt, tok::kw_half,
                          tok::kw__Accum, tok::kw__Fract))
      Refuse(I);
    else if (Tokens.is(I, tok::kw___attribute))
      for (TokenIndex Name = I + 3; Name < Tokens.partner(I + 2);
           Name = Tokens.find(Name, tok::comma) + 1)
        if (changesMeaning(Tokens.word(Name)))
          Refuse(Name);
  }
}

} // namespace objcrw
