// The token layer alone: a file is parsed, edited by token, and printed.

#include "Source/Printer.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Tooling/Tooling.h"
#include <gmock/gmock.h>
#include <random>

using namespace clang;
using namespace objcrw;
using testing::HasSubstr;
using testing::Not;

namespace {

using Inspector = llvm::function_ref<void(const Source &)>;

class RecordingAction : public ASTFrontendAction {
public:
  explicit RecordingAction(Inspector Inspect) : Inspect(Inspect) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    record(Compiler.getPreprocessor(), Recorded);
    return std::make_unique<ASTConsumer>();
  }

  void EndSourceFileAction() override {
    const Preprocessor &PP = getCompilerInstance().getPreprocessor();
    classifyHeaders(Recorded, PP.getSourceManager(),
                    [](const Header &H, ArrayRef<Token>) {
                      return H.Spelling == "<clang-only.h>";
                    });
    Inspect(Source(PP, std::move(Recorded)));
  }

  Inspector Inspect;
  Recording Recorded;
};

void parse(const std::string &Code, Inspector Inspect) {
  const tooling::FileContentMappings Headers = {
      {"/virtual/system/plain.h", "int plain(void);\n#define PLAIN 1\n"},
      {"/virtual/system/clang-only.h", "#define LIMIT 8\n"},
      {"/virtual/user/mine.h", "// Mine.\nint mine;\n"}};
  ASSERT_TRUE(tooling::runToolOnCodeWithArgs(
      std::make_unique<RecordingAction>(Inspect), Code,
      {"-w", "-nostdinc", "-isystem/virtual/system", "-I/virtual/user"},
      "input.c", "test", std::make_shared<PCHContainerOperations>(), Headers));
}

/// The file, with `New` for each token that is spelled `Old`.
std::string rewrite(const std::string &Code, StringRef Old = "",
                    const Rope &New = {},
                    const PrintOptions &Options = PrintOptions()) {
  std::string Text;
  parse(Code, [&](const Source &Src) {
    const TokenStream &Tokens = Src.tokens();
    Edits Changes;
    for (TokenIndex I = 0; I < Tokens.size(); ++I)
      if (Tokens.spelling(I) == Old)
        Changes.push_back({TokenRange::single(I), New});
    Text = print(Rope::gap(0) + splice({0, Tokens.size()}, Changes) +
                     Rope::gap(Tokens.size()),
                 Src, {}, Options)
               .Text;
  });
  return Text;
}

std::vector<std::string> spellings(const std::string &Code) {
  std::vector<std::string> All;
  parse(Code, [&](const Source &Src) {
    for (TokenIndex I = 0; I < Src.tokens().size(); ++I)
      All.push_back(Src.tokens().spelling(I));
  });
  return All;
}

TEST(TokenStream, HoldsWhatTheParserSaw) {
  EXPECT_THAT(
      spellings("#define TWICE(x) x + x\n#pragma weak n\n"
                "int n = TWICE(1) >> 2;"),
      testing::ElementsAre("int", "n", "=", "1", "+", "1", ">", ">", "2", ";"));
}

TEST(TokenStream, StepsOverBrackets) {
  parse("int f(int a, int b), g;", [](const Source &Src) {
    const TokenStream &Tokens = Src.tokens();
    EXPECT_EQ(Tokens.partner(2), 8U);
    EXPECT_EQ(Tokens.find(0, tok::comma), 9U);
    EXPECT_EQ(Tokens.find(6, tok::semi), 8U);
    EXPECT_EQ(Tokens.indexOf(Tokens[4].getLocation()), 4U);
  });
}

TEST(Printer, CopiesUnchangedTextExactly) {
  const std::string Code = "// One.\n#define SQUARE(x) ((x) * (x))\n\n"
                           "int  n =\tSQUARE( 3 ) >> 1; /* Two. */\n";
  EXPECT_EQ(rewrite(Code), Code);
}

TEST(Printer, ExpandsOnlyTheMacroUseThatChanged) {
  EXPECT_THAT(rewrite("#define TWICE(x) (x + x)\n"
                      "int a = TWICE(1), b = TWICE(2);\n",
                      "2", "7"),
              HasSubstr("int a = TWICE(1), b = (7 + 7);"));
}

TEST(Printer, GivesPlaceDependentMacrosTheirValues) {
  EXPECT_THAT(rewrite("#if 0\n#endif\nint n = __LINE__ + __COUNTER__;\n"),
              HasSubstr("int n = 3 + 0;"));
}

TEST(Printer, ResolvesConditionals) {
  EXPECT_EQ(rewrite("#if 1\nint yes;\n#else\nint no;\n#endif\n"), "int yes;\n");
}

TEST(Printer, KeepsTokensApart) {
  EXPECT_EQ(rewrite("int n = -1;\n", "1", "-2"), "int n = - -2;\n");
}

TEST(Printer, ShieldsNewTextFromTheUsersMacros) {
  EXPECT_THAT(rewrite("#define isa 0\nint n = 1;\n", "1", "isa"),
              HasSubstr("#undef isa\nisa\n#pragma pop_macro(\"isa\")"));
}

TEST(Printer, TreatsEachKindOfHeaderItsOwnWay) {
  std::string Text = rewrite("#include <plain.h>\n#include <clang-only.h>\n"
                             "#include \"mine.h\"\nint n = PLAIN + LIMIT;\n");
  EXPECT_THAT(Text, HasSubstr("\n#include <plain.h>\n"));
  EXPECT_THAT(Text, Not(HasSubstr("plain(void)")));
  EXPECT_THAT(Text, HasSubstr("#define LIMIT 8\n"));
  EXPECT_THAT(Text, HasSubstr("// Mine.\nint mine;\n"));
  EXPECT_THAT(Text, HasSubstr("int n = PLAIN + LIMIT;\n"));
}

TEST(Printer, WritesLineDirectivesWhereLinesWereAdded) {
  PrintOptions Options;
  Options.LineDirectives = true;
  EXPECT_THAT(rewrite("int a = 1;\nint b;\n", "1", "2 +\n3", Options),
              testing::EndsWith("\n#line 1\n3;\nint b;\n"));
}

TEST(Printer, KeepsTextInsideLiteralsAndComments) {
  EXPECT_EQ(stringLiteral("a\"\\\n\xff"), R"("a\"\\\n\377")");
  EXPECT_EQ(lineComment("a \\\r\nb"), "// a\n// b");
}

// However a file is spaced and commented, and whichever tokens are replaced,
// the output lexes as the input did, with those tokens replaced.
TEST(Printer, NeverJoinsOrLosesTokens) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Pick = [&](std::initializer_list<const char *> From) {
    return std::string(std::data(From)[Random() % From.size()]);
  };
  auto Gap = [&] { return Pick({" ", "\n", " /* c */", " // c\n", " \\\n"}); };
  for (int Round = 0; Round < 30; ++Round) {
    std::string Code = "#define NEG(x) -x\n#define SUM(x, y) x+y\n"
                       "#define NOTHING\nint n = 1";
    for (int Term = 0; Term < 12; ++Term)
      Code +=
          Gap() + Pick({"+", "-", "&", ">>", "* NOTHING"}) + Gap() +
          Pick({"1", "2", "NEG(1)", "NEG(-2)", "SUM(+1,+2)", "NEG(NEG(1))"});
    Code += ";\n";
    std::vector<std::string> Expected = spellings(Code);
    llvm::replace(Expected, std::string("1"), std::string("5"));
    EXPECT_EQ(spellings(rewrite(Code, "1", "5")), Expected) << Code;
  }
}

} // namespace
