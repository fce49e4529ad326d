#include "Source/Limits.h"
#include "Source/Recording.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/PPEmbedParameters.h"

using namespace clang;

namespace objcrw {
namespace {

/// How many of a pragma's tokens the parser is handed after its annotation.
unsigned operandsOf(const Token &Annotation) {
  switch (Annotation.getKind()) {
  case tok::annot_pragma_unused:
  case tok::annot_pragma_weak:
    return 1;
  case tok::annot_pragma_weakalias:
  case tok::annot_pragma_redefine_extname:
    return 2;
  default:
    return 0;
  }
}

class Recorder : public PPCallbacks {
public:
  Recorder(Preprocessor &PP, Recording &R)
      : PP(PP), SM(PP.getSourceManager()), R(R),
        Current(&R.Headers.emplace_back()) {}

  void sawToken(const Token &Tok) {
    if (Tok.isAnnotation()) {
      PragmaOperands = operandsOf(Tok);
      if (tok::isPragmaAnnotation(Tok.getKind()) && !R.Pragmas.empty() &&
          R.Pragmas.back().Annotation == tok::unknown)
        R.Pragmas.back().Annotation = Tok.getKind();
    } else if (PragmaOperands) {
      --PragmaOperands;
    } else if (Tok.isNot(tok::eof)) {
      append(Tok);
    }
  }

  void InclusionDirective(SourceLocation Hash, const Token &Keyword,
                          StringRef Name, bool IsAngled, CharSourceRange,
                          OptionalFileEntryRef File, StringRef SearchPath,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Type) override {
    if (!File)
      return;
    Header &H = R.Headers.emplace_back();
    H.Parent = Current;
    H.Entry = &File->getFileEntry();
    // It may have been found in another letter case.
    if (File->getName().ends_with_insensitive(Name))
      Name = File->getName().take_back(Name.size());
    H.Spelling =
        IsAngled ? ("<" + Name + ">").str() : ("\"" + Name + "\"").str();
    H.Tokens = {position(), position()};
    H.IsSystem = SrcMgr::isSystem(Type);
    H.IsOnSearchPath =
        Keyword.getIdentifierInfo()->getPPKeywordID() != tok::pp_include_next &&
        isSystemFolder(SearchPath);
    H.IsFromLibrary = Current->IsFromLibrary || isElsewhere(SearchPath, Hash);
    Current->Children.push_back(&H);
    R.Inclusions[Hash] = &H;
    Pending = &H;
  }

  void FileSkipped(const FileEntryRef &, const Token &,
                   SrcMgr::CharacteristicKind) override {
    Pending = nullptr;
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID Left,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::ExitFile) {
      if (Left == Current->File && Current->Parent) {
        Current->Tokens.End = position();
        Current = Current->Parent;
      }
    } else if (File == SM.getMainFileID()) {
      Current->File = File;
    } else if (Pending) {
      Current = std::exchange(Pending, nullptr);
      Current->File = File;
    }
  }

  void MacroDefined(const Token &Name, const MacroDirective *MD) override {
    noteDefinition(Name, MD->getMacroInfo());
  }

  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    noteDefinition(Name, nullptr);
  }

  void MacroExpands(const Token &Name, const MacroDefinition &MD,
                    SourceRange Range, const MacroArgs *) override {
    if (Current->IsSystem)
      return;
    SourceLocation Begin = SM.getExpansionLoc(Range.getBegin());
    SourceLocation End = SM.getExpansionRange(Range.getEnd()).getEnd();
    bool IsNested = OpenUse.isValid() && OpenUse.getBegin() <= Begin &&
                    Begin <= OpenUse.getEnd();
    // A macro's last token can take its arguments from the text that follows.
    OpenUse = IsNested ? SourceRange(OpenUse.getBegin(),
                                     std::max(OpenUse.getEnd(), End))
                       : SourceRange(Begin, End);
    MacroUse &Use = R.Uses[OpenUse.getBegin()];
    Use.Written = OpenUse;
    Use.Expanded.push_back(
        {Name.getIdentifierInfo(), MD.getMacroInfo(), Name.getLocation()});
  }

  void PragmaDirective(SourceLocation Loc, PragmaIntroducerKind Kind) override {
    Pragma &New = R.Pragmas.emplace_back(Pragma{Loc, Current, {}, {}});
    // Microsoft's `__pragma` has tokens in place of text.
    if (Kind == PIK___pragma)
      return;
    const auto *Reading = static_cast<const Lexer *>(PP.getCurrentLexer());
    StringRef Buffer = Reading->getBuffer();
    Lexer Raw(Loc.isFileID() ? Loc : SM.getExpansionLoc(Loc), PP.getLangOpts(),
              Reading->getBufferLocation(), Reading->getBufferLocation(),
              Buffer.end());
    Raw.setParsingPreprocessorDirective(true);
    const char *End = Reading->getBufferLocation();
    for (Token Tok; Raw.LexFromRawLexer(Tok), !Tok.isOneOf(tok::eod, tok::eof);
         End = Raw.getBufferLocation())
      if (Tok.is(tok::raw_identifier))
        New.Words.push_back(Tok.getRawIdentifier().str());
    New.Text.assign(Reading->getBufferLocation(), End);
  }

  /// The parser gets these tokens in a way that the watcher does not see.
  void EmbedDirective(SourceLocation Hash, StringRef, bool,
                      OptionalFileEntryRef File,
                      const LexEmbedParametersResult &Given) override {
    auto AppendAll = [&](const auto &Parameter) {
      if (Parameter)
        llvm::append_range(R.Tokens, Parameter->Tokens);
    };
    std::optional<int64_t> Limit;
    size_t Skipped =
        Given.MaybeOffsetParam ? Given.MaybeOffsetParam->Offset : 0;
    if (Given.MaybeLimitParam)
      Limit = Skipped + Given.MaybeLimitParam->Limit;
    auto Contents = PP.getFileManager().getBufferForFile(
        *File, /*isVolatile=*/true, /*RequiresNullTerminator=*/false, Limit,
        /*IsText=*/false);
    StringRef Bytes = Contents ? (*Contents)
                                     ->getBuffer()
                                     .take_front(Limit.value_or(-1))
                                     .substr(Skipped)
                               : "";
    if (Bytes.empty())
      return AppendAll(Given.MaybeIfEmptyParam);
    AppendAll(Given.MaybePrefixParam);
    appendNumbers(Hash, Bytes);
    AppendAll(Given.MaybeSuffixParam);
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (!Current->IsSystem)
      R.Skipped[Range.getBegin()] = Range.getEnd();
  }

private:
  TokenIndex position() const { return R.Tokens.size(); }

  void noteDefinition(const Token &Name, const MacroInfo *Info) {
    if (!Current->IsSystem)
      R.Definitions.push_back(
          {Name.getIdentifierInfo(), Info, Name.getLocation()});
  }

  bool isSystemFolder(StringRef Path) const {
    const HeaderSearch &Search = PP.getHeaderSearchInfo();
    return std::any_of(Search.system_dir_begin(), Search.system_dir_end(),
                       [&](const DirectoryLookup &Folder) {
                         return Folder.isNormalDir() &&
                                Folder.getName() == Path;
                       });
  }

  /// Whether the folder is not that of the file which has the `#include`.
  bool isElsewhere(StringRef Folder, SourceLocation Hash) const {
    OptionalFileEntryRef Includer = SM.getFileEntryRefForID(SM.getFileID(Hash));
    return Includer && !Folder.empty() &&
           PP.getFileManager().getOptionalDirectoryRef(Folder) !=
               Includer->getDir();
  }

  /// One token stands for all the numbers that `#embed` gives.
  void appendNumbers(SourceLocation Hash, StringRef Bytes) {
    std::string Numbers;
    for (unsigned char Byte : Bytes)
      Numbers += (Numbers.empty() ? "" : ", ") + std::to_string(Byte);
    Token List;
    List.startToken();
    List.setKind(tok::numeric_constant);
    PP.CreateString(Numbers, List);
    List.setLocation(Hash);
    R.Tokens.push_back(List);
  }

  void append(Token Tok) {
    if (Tok.is(tok::greatergreater)) {
      Tok.setKind(tok::greater);
      Tok.setLength(Tok.getLength() - 1);
      R.Tokens.push_back(Tok);
      Tok.setLocation(Tok.getEndLoc());
      Tok.setLength(1);
      Tok.clearFlag(Token::LeadingSpace);
      Tok.clearFlag(Token::StartOfLine);
    }
    R.Tokens.push_back(Tok);
  }

  Preprocessor &PP;
  const SourceManager &SM;
  Recording &R;
  Header *Current;
  Header *Pending = nullptr;
  SourceRange OpenUse;
  unsigned PragmaOperands = 0;
};

} // namespace

void record(Preprocessor &PP, Recording &Into) {
  // Enough for a framework's headers. Pages that stay unused cost nothing.
  Into.Tokens.reserve(size_t(1) << 19);
  auto Callbacks = std::make_unique<Recorder>(PP, Into);
  watchWithinLimits(PP, [Target = Callbacks.get()](const Token &Tok) {
    Target->sawToken(Tok);
  });
  PP.addPPCallbacks(std::move(Callbacks));
}

} // namespace objcrw
