#include "Driver/Cc/Survey.h"
#include "Driver/Frontend/AnyCase.h"
#include "Source/Limits.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;
using llvm::any_of;

namespace objcrw {
namespace {

/// Notes a use of `__has_feature` or its kin by user code that never asked
/// whether the compiler has it. GCC has system headers of its own.
class FeatureTests : public PPCallbacks {
public:
  FeatureTests(const SourceManager &Sources, bool &Unguarded)
      : Sources(Sources), Unguarded(Unguarded) {}

  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    const IdentifierInfo *Macro = Name.getIdentifierInfo();
    if (llvm::is_contained(
            {"__has_feature", "__has_extension", "__has_warning"},
            Macro->getName()) &&
        isUsers(Name))
      Unguarded |=
          !Asked.contains(Macro->getName()) && !Asked.contains("__clang__");
  }
  void Defined(const Token &Name, const MacroDefinition &,
               SourceRange) override {
    noteAsked(Name);
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &) override {
    noteAsked(Name);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &) override {
    noteAsked(Name);
  }

private:
  bool isUsers(const Token &Name) const {
    return !Sources.isInSystemHeader(Name.getLocation());
  }
  void noteAsked(const Token &Name) {
    if (isUsers(Name))
      Asked.insert(Name.getIdentifierInfo()->getName());
  }

  const SourceManager &Sources;
  bool &Unguarded;
  llvm::DenseSet<StringRef> Asked;
};

} // namespace

static bool needsRewriting(const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  auto IsClangOnly = [&](const Type *Used) {
    if (const auto *Enum = dyn_cast<EnumType>(Used))
      return !Context.getLangOpts().CPlusPlus && Enum->getDecl()->isFixed();
    return isa<BlockPointerType, ExtVectorType>(Used);
  };
  auto IsOverloadedC = [&](const Decl *Declaration) {
    return Declaration->hasAttr<OverloadableAttr>() &&
           !Sources.isInSystemHeader(Declaration->getLocation());
  };
  auto IsInFramework = [](const auto &Entry) {
    return Entry.first.getName().contains(".framework/");
  };
  return Context.getLangOpts().C23 || any_of(Context.getTypes(), IsClangOnly) ||
         any_of(Context.getTranslationUnitDecl()->decls(), IsOverloadedC) ||
         std::any_of(Sources.fileinfo_begin(), Sources.fileinfo_end(),
                     IsInFramework);
}

/// With no assembly, only rewritten code can call a messenger or any IMP.
static bool maySendPortably(const CompilerInstance &Compiler) {
  const SourceManager &Sources = Compiler.getSourceManager();
  return Compiler.getPreprocessor().isMacroDefined("OBJC_PORTABLE_SENDS") &&
         std::any_of(Sources.fileinfo_begin(), Sources.fileinfo_end(),
                     [](const auto &Entry) {
                       return Entry.first.getName().ends_with("/objc/objc.h");
                     });
}

bool SurveyAction::BeginSourceFileAction(CompilerInstance &Compiler) {
  Preprocessor &PP = Compiler.getPreprocessor();
  PP.addPPCallbacks(
      std::make_unique<FeatureTests>(PP.getSourceManager(), SawClangOnlyToken));
  // The AST cannot tell: Clang's built-in functions have nullability too.
  watchWithinLimits(PP, [&](const Token &Next) {
    SawClangOnlyToken |=
        Next.isOneOf(tok::kw__Nonnull, tok::kw__Nullable,
                     tok::kw__Nullable_result, tok::kw__Null_unspecified);
  });
  return SyntaxOnlyAction::BeginSourceFileAction(Compiler);
}

void SurveyAction::EndSourceFileAction() {
  CompilerInstance &Compiler = getCompilerInstance();
  if (SawClangOnlyToken || reliedOnAnyCase(Compiler) ||
      maySendPortably(Compiler) || needsRewriting(Compiler.getASTContext()))
    return;
  // These are read from Clang, since -Wp and -Xclang can give them too.
  const PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  Words &Flags = FlagsIfPlain.emplace();
  for (const auto &[Macro, IsUndefined] : Options.Macros)
    Flags.push_back((IsUndefined ? "-U" : "-D") + Macro);
  for (const std::string &Header : Options.MacroIncludes)
    llvm::append_values(Flags, "-imacros", Header);
  for (const std::string &Header : Options.Includes)
    llvm::append_values(Flags, "-include", Header);
  Flags.push_back(std::string("-std=") + LangStandard::getLangStandardForKind(
                                             Compiler.getLangOpts().LangStd)
                                             .getName());
}

} // namespace objcrw
