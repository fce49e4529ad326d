#include "Lower/Query/Callees.h"
#include "Lower/Query/Effects.h"
#include "Lower/Query/Parts.h"
#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

bool isInLibrary(const Decl *D) {
  const DeclContext *Home = D->getDeclContext()->getEnclosingNamespaceContext();
  while (Home->isNamespace() && Home->getParent()->isNamespace())
    Home = Home->getParent();
  const auto *Namespace = dyn_cast<NamespaceDecl>(Home);
  return Namespace &&
         (Namespace->getName() == "std" || Namespace->getName() == "__gnu_cxx");
}

/// Whether copying, comparing and joining such values runs no code of the
/// user's.
static bool isPlainValue(QualType T) {
  static const llvm::StringSet<> Classes = {"__normal_iterator",
                                            "__wrap_iter",
                                            "_List_const_iterator",
                                            "_List_iterator",
                                            "_Rb_tree_const_iterator",
                                            "_Rb_tree_iterator",
                                            "allocator",
                                            "basic_string",
                                            "basic_string_view",
                                            "nullopt_t",
                                            "span"};
  const CXXRecordDecl *Class = T.getNonReferenceType()->getAsCXXRecordDecl();
  return !Class || (isInLibrary(Class) && Classes.contains(Class->getName()));
}

static bool leavesArgumentsAlone(const FunctionDecl *D) {
  return llvm::all_of(D->parameters(), [](const ParmVarDecl *Parameter) {
    QualType T = Parameter->getType();
    return isPlainValue(T) &&
           (!T->isReferenceType() || T->getPointeeType().isConstQualified());
  });
}

static bool isAccessor(const CXXMethodDecl *D) {
  static const llvm::StringSet<> Names = {
      "back",       "begin",     "c_str",  "capacity",      "cbegin",
      "cend",       "data",      "empty",  "end",           "front",
      "get",        "has_value", "length", "operator bool", "operator*",
      "operator->", "rbegin",    "rend",   "size"};
  static const llvm::StringSet<> Indexable = {
      "array", "basic_string", "basic_string_view", "deque", "span", "vector"};
  static const llvm::StringSet<> Others = {"__normal_iterator",
                                           "__shared_ptr",
                                           "__shared_ptr_access",
                                           "__wrap_iter",
                                           "_List_const_iterator",
                                           "_List_iterator",
                                           "_Rb_tree_const_iterator",
                                           "_Rb_tree_iterator",
                                           "initializer_list",
                                           "list",
                                           "map",
                                           "optional",
                                           "set",
                                           "shared_ptr",
                                           "unique_ptr",
                                           "unordered_map",
                                           "unordered_set"};
  StringRef Class = D->getParent()->getName();
  if (D->getOverloadedOperator() == OO_Subscript)
    return Indexable.contains(Class);
  return Names.contains(D->getNameAsString()) &&
         (Indexable.contains(Class) || Others.contains(Class));
}

/// The standard library's, so that `sort(v.begin(), v.end())` stays as it is.
static bool isListedAsReading(const FunctionDecl *D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  if (!Method) {
    static const llvm::StringSet<> Casts = {"addressof", "as_const", "cref",
                                            "forward",   "move",     "ref"};
    if (D->getIdentifier())
      return D->getNumParams() == 1 && Casts.contains(D->getName());
    return leavesArgumentsAlone(D);
  }
  return isAccessor(Method) ||
         ((Method->isConst() || isa<CXXConstructorDecl>(Method)) &&
          leavesArgumentsAlone(D) &&
          isPlainValue(
              D->getASTContext().getCanonicalTagType(Method->getParent())));
}

/// Whether code that the statement does not show runs when its scope ends.
static bool runsCleanup(const Stmt *S) {
  if (const auto *Declaration = dyn_cast<DeclStmt>(S))
    return llvm::any_of(Declaration->decls(), [](const Decl *D) {
      const auto *Variable = dyn_cast<VarDecl>(D);
      return Variable &&
             (D->hasAttr<CleanupAttr>() || !Variable->hasLocalStorage() ||
              Variable->getType().isDestructedType());
    });
  return isa<CXXBindTemporaryExpr, CoroutineBodyStmt, ObjCAtSynchronizedStmt,
             ObjCAutoreleasePoolStmt>(S);
}

bool Callees::bodyOnlyReads(const FunctionDecl *Definition) {
  SaveAndRestore Inside(Current, Definition);
  EffectAnalysis Analysis(Definition, *this);
  return !anyPart(Definition->getBody(), [&](const Stmt *S) {
    return !isa<ReturnStmt, GotoStmt, BreakStmt, ContinueStmt>(S) &&
           (runsCleanup(S) || Analysis.ownEffects(S).Writes);
  });
}

bool Callees::onlyReads(const FunctionDecl *D) {
  if (!D)
    return false;
  // A mathematical function sets nothing but `errno`.
  if (D->hasAttr<PureAttr>() || D->hasAttr<ConstAttr>() ||
      (D->isTrivial() && D->getOverloadedOperator() != OO_Equal) ||
      (D->getBuiltinID() &&
       File.AST.BuiltinInfo.isConstWithoutErrnoAndExceptions(
           D->getBuiltinID())))
    return true;
  if (isInLibrary(D))
    return isListedAsReading(D);
  const FunctionDecl *Definition = D->getDefinition();
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  if (!Definition || !Definition->getBody() || Definition->isWeak() ||
      Definition->isTemplated() || File.isKept(Definition->getLocation()) ||
      (Method &&
       (Method->isVirtual() || isa<CXXConstructorDecl, CXXDestructorDecl>(D))))
    return false;
  // A call of itself adds nothing. Any longer cycle counts as unknown.
  if (Definition == Current)
    return true;
  if (auto [Entry, IsNew] = Known.try_emplace(Definition, false); !IsNew)
    return Entry->second;
  bool Reads = bodyOnlyReads(Definition);
  return Known[Definition] = Reads;
}

} // namespace objcrw
