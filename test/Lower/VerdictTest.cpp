// Everything on Clang's own lists has a verdict.

#include "Lower/Query/Verdicts.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/ParsedAttrInfo.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <gmock/gmock.h>

using namespace objcrw;
using testing::IsEmpty;

namespace {

std::vector<std::string> withoutVerdict(Subject What,
                                        ArrayRef<const char *> Names) {
  std::vector<std::string> Missing;
  for (const char *Name : Names)
    if (!findRuling(What, Name))
      Missing.emplace_back(Name);
  return Missing;
}

TEST(Verdicts, CoverEveryAttribute) {
  const char *Names[] = {
#define PARSED_ATTR(Name) #Name,
#include "clang/Basic/AttrParsedAttrList.inc"
#undef PARSED_ATTR
  };
  EXPECT_THAT(withoutVerdict(Subject::Attribute, Names), IsEmpty());
  // Each spelling is that of one of these.
  EXPECT_EQ(std::size(Names), ParsedAttrInfo::getAllBuiltin().size());
}

TEST(Verdicts, CoverEveryPragma) {
  const char *Names[] = {
#define PRAGMA_ANNOTATION(Name) #Name,
#include "clang/Basic/TokenKinds.def"
  };
  EXPECT_THAT(withoutVerdict(Subject::Pragma, Names), IsEmpty());
}

TEST(Verdicts, CoverEveryNodeAndCast) {
  const char *Nodes[] = {
#define ABSTRACT_STMT(Node)
#define STMT(Name, Parent) #Name,
#include "clang/AST/StmtNodes.inc"
  };
  const char *Casts[] = {
#define CAST_OPERATION(Name) #Name,
#include "clang/AST/OperationKinds.def"
  };
  EXPECT_THAT(withoutVerdict(Subject::Node, Nodes), IsEmpty());
  EXPECT_THAT(withoutVerdict(Subject::Cast, Casts), IsEmpty());
}

/// The builtins of Objective-C++ that are not the library's functions, nor
/// those of one processor.
std::vector<std::string> clangBuiltins() {
  auto Unit = tooling::buildASTFromCodeWithArgs("", {"-std=c++23"}, "input.mm");
  const ASTContext &AST = Unit->getASTContext();
  std::vector<std::string> Names;
  for (unsigned ID = 1; ID < Builtin::FirstTSBuiltin; ++ID) {
    std::string Name = AST.BuiltinInfo.getName(ID);
    if (AST.Idents.get(Name).getBuiltinID() &&
        !AST.BuiltinInfo.isPredefinedLibFunction(ID) &&
        !AST.BuiltinInfo.isInStdNamespace(ID))
      Names.push_back(Name);
  }
  return Names;
}

TEST(Verdicts, CoverEveryBuiltin) {
  std::vector<std::string> Names = clangBuiltins();
  EXPECT_GT(Names.size(), 500U);
  llvm::erase_if(
      Names, [](StringRef Name) { return findRuling(Subject::Builtin, Name); });
  EXPECT_THAT(Names, IsEmpty());
}

TEST(Verdicts, KeepOnlyBuiltinsThatGccHas) {
  SmallString<128> Path;
  int File = 0;
  ASSERT_FALSE(
      llvm::sys::fs::createTemporaryFile("builtins", "cpp", File, Path));
  {
    llvm::raw_fd_ostream Out(File, /*shouldClose=*/true);
    for (const std::string &Name : clangBuiltins())
      if (auto Entry = findRuling(Subject::Builtin, Name);
          Entry && Entry->Is == Verdict::Keep)
        Out << "#if !__has_builtin(" << Name << ")\n#error " << Name
            << "\n#endif\n";
  }
  auto Compiler = llvm::sys::findProgramByName("g++");
  ASSERT_TRUE(Compiler);
  EXPECT_EQ(
      llvm::sys::ExecuteAndWait(*Compiler, {"g++", "-fsyntax-only", Path}), 0);
  EXPECT_FALSE(llvm::sys::fs::remove(Path));
}

} // namespace
