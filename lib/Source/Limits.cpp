#include "Source/Limits.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

using namespace clang;

namespace objcrw {
namespace {

constexpr size_t MaxTokens = size_t(1) << 24;
constexpr size_t MaxTokenMiB = 256;
constexpr size_t MaxInclusions = 100'000;
constexpr size_t MaxDepth = 100'000;

/// Bounds the depth of the syntax tree before Clang has built it. Each operator
/// and keyword may add a level, until its statement or list element ends.
class DepthEstimate {
public:
  size_t after(const Token &Tok) {
    Level &Here = Levels.back();
    if (endsStatement(Tok)) {
      Here.Elses = Tok.is(tok::kw_else) ? Here.Elses + 1 : 0;
      Here.Depth = Here.Outside + Here.Elses;
      Here.ExpectsList = Here.IsList;
    }
    if (Tok.is(tok::comma) && Here.IsList)
      Here.Depth = Here.Outside;
    else if (Tok.isNot(tok::identifier) && !Tok.isLiteral())
      ++Here.Depth;
    Here.ExpectsList |= Tok.isOneOf(tok::equal, tok::kw_enum);

    size_t Depth = Here.Depth;
    if (Tok.isOneOf(tok::l_paren, tok::l_square, tok::l_brace)) {
      bool IsList = Previous == tok::at ||
                    (Tok.is(tok::l_brace) &&
                     (Here.ExpectsList || Previous == tok::identifier));
      Levels.push_back({Depth, Depth, 0, IsList, IsList});
    } else if (Tok.isOneOf(tok::r_paren, tok::r_square, tok::r_brace) &&
               Levels.size() > 1) {
      Levels.pop_back();
    }
    Previous = Tok.getKind();
    return Depth;
  }

private:
  /// The inside of one pair of brackets.
  struct Level {
    size_t Outside = 0;
    size_t Depth = 0;
    size_t Elses = 0;
    /// Whether its commas part elements, rather than nest as operators.
    bool IsList = false;
    bool ExpectsList = false;
  };

  bool endsStatement(const Token &Next) const {
    // In a body, an operator after a brace continues an expression.
    return Previous == tok::semi ||
           (Previous == tok::r_brace &&
            (Levels.size() == 1 || Next.isOneOf(tok::l_brace, tok::at) ||
             !tok::getPunctuatorSpelling(Next.getKind())));
  }

  std::vector<Level> Levels{1};
  tok::TokenKind Previous = tok::unknown;
};

class Limits : public PPCallbacks {
public:
  explicit Limits(Preprocessor &PP) : PP(PP) {}

  /// Returns whether the token is for the parser.
  bool admit(const Token &Tok) {
    countToken(Tok);
    // Tokens of directives and macro arguments do not raise this count.
    if (std::exchange(Parsed, PP.getTokenCount()) == PP.getTokenCount())
      return false;
    if (!Tok.isAnnotation() && Depth.after(Tok) > MaxDepth)
      refuse(Tok, "operators and statements nest over {0:N} deep", MaxDepth);
    return true;
  }

  // A macro that expands to nothing gives no token to count.
  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    countToken(Name);
  }

  void InclusionDirective(SourceLocation, const Token &Keyword, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (++Inclusions > MaxInclusions)
      refuse(Keyword, "the input has over {0:N} inclusions", MaxInclusions);
  }

private:
  void countToken(const Token &Tok) {
    if (++Tokens > MaxTokens)
      refuse(Tok, "the input expands to over {0:N} tokens", MaxTokens);
    if (!Tok.isAnnotation() && (Bytes += Tok.getLength()) > MaxTokenMiB << 20)
      refuse(Tok, "the input expands to over {0} MiB of tokens", MaxTokenMiB);
  }

  [[noreturn]] void refuse(const Token &At, const char *Why, size_t Limit) {
    DiagnosticsEngine &Diags = PP.getDiagnostics();
    Diags.Report(PP.getSourceManager().getExpansionLoc(At.getLocation()),
                 Diags.getCustomDiagID(DiagnosticsEngine::Fatal,
                                       "%0, which is the limit"))
        << llvm::formatv(Why, Limit).str();
    if (auto *Recovery = llvm::CrashRecoveryContext::GetCurrent())
      Recovery->DumpStackAndCleanupOnFailure = false;
    llvm::sys::Process::Exit(1, /*NoCleanup=*/true);
  }

  Preprocessor &PP;
  DepthEstimate Depth;
  size_t Tokens = 0;
  size_t Bytes = 0;
  size_t Inclusions = 0;
  unsigned Parsed = 0;
};

} // namespace

void watchWithinLimits(Preprocessor &PP,
                       llvm::unique_function<void(const Token &)> Watcher) {
  auto Callbacks = std::make_unique<Limits>(PP);
  PP.setPreprocessToken(true);
  PP.setTokenWatcher([Guard = Callbacks.get(),
                      Watcher = std::move(Watcher)](const Token &Tok) mutable {
    if (Guard->admit(Tok) && Watcher)
      Watcher(Tok);
  });
  PP.addPPCallbacks(std::move(Callbacks));
}

} // namespace objcrw
