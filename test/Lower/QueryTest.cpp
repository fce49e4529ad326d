// The questions about the AST, each asked of a few lines of Objective-C++.

#include "Lower/Query/ControlFlow.h"
#include "Lower/Query/DeducedOwners.h"
#include "Lower/Query/Effects.h"
#include "Lower/Query/Groups.h"
#include "Lower/Query/Metadata.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Parts.h"
#include "Lower/Query/Patterns.h"
#include "Lower/Query/Precedence.h"
#include "Lower/Query/ResultPlace.h"
#include "Lower/Query/Written.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include <gmock/gmock.h>

using namespace objcrw;
using testing::ElementsAre;

namespace {

using Questions = llvm::function_ref<void(const ParsedFile &)>;

class AskingAction : public ASTFrontendAction {
public:
  explicit AskingAction(Questions Ask) : Ask(Ask) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    record(Compiler.getPreprocessor(), Recorded);
    return std::make_unique<ASTConsumer>();
  }

  void EndSourceFileAction() override {
    CompilerInstance &Compiler = getCompilerInstance();
    ASSERT_FALSE(Compiler.getDiagnostics().hasErrorOccurred());
    classifyHeaders(Recorded, Compiler.getSourceManager(),
                    [](const Header &, ArrayRef<Token>) { return false; });
    Source Src(Compiler.getPreprocessor(), std::move(Recorded));
    RewriteOptions Options;
    Ask(ParsedFile(Compiler.getASTContext(), Src, Options));
  }

  Questions Ask;
  Recording Recorded;
};

void parse(const std::string &Code, Questions Ask,
           const std::string &Target = "x86_64-linux-gnu") {
  EXPECT_TRUE(tooling::runToolOnCodeWithArgs(
      std::make_unique<AskingAction>(Ask), Code,
      {"-w", "-nostdinc", "-fblocks", "-fobjc-arc", "-fobjc-exceptions",
       "-fobjc-runtime=macosx-10.15", "--target=" + Target},
      "input.mm"));
}

template <typename Kind>
const Kind *named(const ParsedFile &File, StringRef Name) {
  return File.AST.getTranslationUnitDecl()
      ->lookup(&File.AST.Idents.get(Name))
      .find_first<Kind>();
}

/// What `Ask` says of each statement of the function `f`.
auto askOfEach(const ParsedFile &File, auto Ask) {
  const Stmt *Body = named<FunctionDecl>(File, "f")->getBody();
  return llvm::map_to_vector(Body->children(), Ask);
}

std::string text(const ParsedFile &File, TokenRange Range) {
  return File.Src.writtenText(Range).value_or("?").str();
}

TEST(Query, StatementRangesEndAtTheirSemicolons) {
  parse("void f(int n) { n = n + 1 ; if (n) n--; else return; do ; while (0);}",
        [](const ParsedFile &File) {
          auto Text = [&](const Stmt *S) {
            return text(File, File.statementRange(S));
          };
          EXPECT_THAT(askOfEach(File, Text),
                      ElementsAre("n = n + 1 ;", "if (n) n--; else return;",
                                  "do ; while (0);"));
        });
}

TEST(Query, WrittenTypesIncludeTheirQualifiers) {
  parse("static const int *const p = 0;", [](const ParsedFile &File) {
    const auto *D = named<VarDecl>(File, "p");
    TypeLoc Type = D->getTypeSourceInfo()->getTypeLoc();
    EXPECT_EQ(text(File, writtenRange(File, Type)), "const int *const");
    EXPECT_EQ(text(File, nameRange(File, D)), "p");
  });
}

TEST(Query, DeclaratorsShareTheirGroup) {
  parse("int a, *b; void f() {} struct S { int n; } s;",
        [](const ParsedFile &File) {
          SmallVector<const Decl *> All(
              File.AST.getTranslationUnitDecl()->decls());
          llvm::erase_if(All, [&](const Decl *D) {
            return File.isKept(D->getLocation());
          });
          auto Text = [&](const auto &G) { return text(File, G.Range); };
          EXPECT_THAT(llvm::map_to_vector(groupDeclarations(File, All), Text),
                      ElementsAre("int a, *b;", "void f() {}",
                                  "struct S { int n; } s;"));
        });
}

TEST(Query, PrecedenceIsThatOfTheWrittenForm) {
  parse("void f(int *p) { p[0]; -*p; *p + 1; (*p + 1); p, p; }",
        [](const ParsedFile &File) {
          using enum Precedence;
          auto Of = [](const Stmt *S) { return precedenceOf(cast<Expr>(S)); };
          EXPECT_THAT(askOfEach(File, Of),
                      ElementsAre(Postfix, Unary, Assignment, Postfix, Comma));
        });
}

TEST(Query, ControlFallsThroughUnlessEveryWayLeaves) {
  parse("void f(int n) { for (;;) {} while (1) break;"
        "  if (n) return; if (n) return; else throw 1;"
        "  switch (n) { default: return; } @try { return; } @catch (id e) {} }",
        [](const ParsedFile &File) {
          auto Falls = [&](const Stmt *S) {
            return canFallThrough(File.AST, S);
          };
          EXPECT_THAT(askOfEach(File, Falls),
                      ElementsAre(false, true, true, false, false, true));
        });
}

TEST(Query, MessagesInsideBlocksDoNotCount) {
  parse("@interface A @property int n; @end "
        "void f(A *a) { [a n]; 1 + a.n; ^{ [a n]; }; a; }",
        [](const ParsedFile &File) {
          EXPECT_THAT(askOfEach(File, containsMessage),
                      ElementsAre(true, true, false, false));
        });
}

TEST(Query, OnlyWhatEscapesConflictsWithACall) {
  parse("int g(int *); int global;"
        "void f(int kept, int lent) { g(&lent); +kept; +lent; +global; 1; }",
        [](const ParsedFile &File) {
          const auto *F = named<FunctionDecl>(File, "f");
          Callees Calls(File);
          EffectAnalysis Analysis(F, Calls);
          Effects Call = Analysis.of(*F->getBody()->child_begin());
          auto Conflicts = [&](const Stmt *S) {
            return Analysis.of(S).conflictsWith(Call);
          };
          EXPECT_THAT(askOfEach(File, Conflicts),
                      ElementsAre(true, false, true, true, false));
        });
}

TEST(Query, ACallOnlyReadsIfItsBodyShowsThat) {
  parse("int global, unknown(); int reads(int n) { int k = n; k++; return n ? "
        "reads(k) : global; }"
        "int writes() { return global++; } int calls() { return reads(1) + "
        "unknown(); }"
        "void f() { reads(1); writes(); calls(); unknown(); }",
        [](const ParsedFile &File) {
          Callees Calls(File);
          auto Reads = [&](const Stmt *S) {
            return Calls.onlyReads(cast<CallExpr>(S)->getDirectCallee());
          };
          EXPECT_THAT(askOfEach(File, Reads),
                      ElementsAre(true, false, false, false));
        });
}

TEST(Query, OwnersAreStrongWeakOrAutoreleasing) {
  parse("void f() { id a; __weak id b; __unsafe_unretained id c; Class d; }",
        [](const ParsedFile &File) {
          auto Owns = [](const Stmt *S) {
            const Decl *D = cast<DeclStmt>(S)->getSingleDecl();
            return isOwner(cast<VarDecl>(D)->getType());
          };
          EXPECT_THAT(askOfEach(File, Owns),
                      ElementsAre(true, true, false, false));
        });
}

TEST(Query, ADeducedObjectIsAnOwner) {
  parse("template <class T> T t(T deduced, id plain) { return deduced; }"
        "void f(id x) { t(x, x); t(1, x); }",
        [](const ParsedFile &File) {
          const FunctionDecl *Pattern =
              named<FunctionTemplateDecl>(File, "t")->getTemplatedDecl();
          SmallVector<const Decl *> Made = instantiationsOf(Pattern);
          ASSERT_EQ(Made.size(), 2U);
          const auto *OfId = cast<FunctionDecl>(Made[0]);
          EXPECT_EQ(patternOf(OfId->getParamDecl(1)), Pattern->getParamDecl(1));
          EXPECT_TRUE(isDeducedOwner(OfId->getParamDecl(0)));
          EXPECT_FALSE(isDeducedOwner(OfId->getParamDecl(1)));
          EXPECT_TRUE(returnsDeducedOwner(OfId));
          EXPECT_FALSE(returnsDeducedOwner(cast<FunctionDecl>(Made[1])));
        });
}

TEST(Query, ResultsComeBackAsEachProcessorSays) {
  using enum ResultPlace;
  auto PlacesOn = [](const char *Target) {
    SmallVector<ResultPlace> Places;
    parse(
        "struct Two { long a, b; }; struct Three { long a, b, c; };"
        "void f() { Two(); Three(); 1.0L; }",
        [&](const ParsedFile &File) {
          Places = askOfEach(File, [&](const Stmt *S) {
            return placeOfResult(File.AST, cast<Expr>(S)->getType());
          });
        },
        Target);
    return Places;
  };
  EXPECT_THAT(PlacesOn("x86_64-linux-gnu"),
              ElementsAre(Registers, HiddenArgument, X87));
  EXPECT_THAT(PlacesOn("aarch64-linux-gnu"),
              ElementsAre(Registers, Memory, Registers));
}

TEST(Query, IvarLayoutsSkipAndMarkWords) {
  parse("@interface A { id a; long n; id b; __weak id w; } @end",
        [](const ParsedFile &File) {
          const auto *Class = named<ObjCInterfaceDecl>(File, "A");
          EXPECT_EQ(ivarLayout(Class, Qualifiers::OCL_Strong), "\x01\x11");
          EXPECT_EQ(ivarLayout(Class, Qualifiers::OCL_Weak), "\x31");
        });
}

} // namespace
