#include "Lower/Query/Verdicts.h"
#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringExtras.h"

namespace objcrw {

constexpr Ruling Unknown{Verdict::Refuse, "only Clang has it"};

namespace {

struct Table {
  llvm::StringMap<Ruling> Exact, Prefixes;

  void add(StringRef Names, Ruling Entry) {
    SmallVector<StringRef, 256> Each;
    llvm::SplitString(Names, Each);
    for (StringRef Name : Each) {
      std::string Start = Name.consume_front("@") ? "__builtin_" : "";
      if (Name.consume_back("%"))
        for (const char *Suffix : {"f", "l"})
          Exact[(Start + Name + Suffix).str()] = Entry;
      bool IsPrefix = Name.consume_back("*");
      (IsPrefix ? Prefixes : Exact)[(Start + Name).str()] = Entry;
    }
  }
};

} // namespace

static const Table &tableOf(Subject What) {
  static const auto Tables = [] {
    std::array<Table, llvm::to_underlying(Subject::Header) + 1> All;
#define VERDICT(What, Is, Why, Names)                                          \
  All[llvm::to_underlying(Subject::What)].add(Names, {Verdict::Is, Why});
#include "Lower/Query/Verdicts.def"
    return All;
  }();
  return Tables[llvm::to_underlying(What)];
}

std::optional<Ruling> findRuling(Subject What, StringRef Name) {
  const Table &Known = tableOf(What);
  if (auto Found = Known.Exact.find(Name); Found != Known.Exact.end())
    return Found->second;
  for (; !Name.empty(); Name = Name.drop_back())
    if (auto Found = Known.Prefixes.find(Name); Found != Known.Prefixes.end())
      return Found->second;
  return std::nullopt;
}

/// The rulings on one of Clang's enums, which are asked for at every node.
static std::vector<Ruling> byNumber(Subject What, ArrayRef<const char *> Names,
                                    Ruling Otherwise = Unknown) {
  std::vector<Ruling> All;
  for (const char *Name : Names)
    All.push_back(findRuling(What, Name ? Name : "").value_or(Otherwise));
  return All;
}

Ruling rulingOnAttribute(AttributeCommonInfo::Kind Kind) {
  static const std::vector<Ruling> All = byNumber(Subject::Attribute, {
#define PARSED_ATTR(Name) #Name,
#include "clang/Basic/AttrParsedAttrList.inc"
#undef PARSED_ATTR
                                                                      });
  if (size_t(Kind) < All.size())
    return All[Kind];
  return {Verdict::Drop, "Clang ignores it"};
}

std::optional<Ruling> rulingOnPragma(ArrayRef<std::string> Words) {
  constexpr size_t LongestName = 3;
  for (Words = Words.take_front(LongestName); !Words.empty();
       Words = Words.drop_back())
    if (auto Found = findRuling(Subject::Pragma, llvm::join(Words, "/")))
      return Found;
  return std::nullopt;
}

Ruling rulingOnBuiltin(const ASTContext &AST, unsigned ID) {
  if (AST.BuiltinInfo.isPredefinedLibFunction(ID) ||
      AST.BuiltinInfo.isInStdNamespace(ID))
    return {Verdict::Keep, "it is the library's"};
  return findRuling(Subject::Builtin, AST.BuiltinInfo.getName(ID))
      .value_or(Unknown);
}

Ruling rulingOnNode(const Stmt *S) {
  static const std::vector<Ruling> Nodes = byNumber(Subject::Node, {
                                                                       "NoStmt",
#define ABSTRACT_STMT(Node)
#define STMT(Name, Parent) #Name,
#include "clang/AST/StmtNodes.inc"
                                                                   });
  static const std::vector<Ruling> Casts = byNumber(Subject::Cast, {
#define CAST_OPERATION(Name) #Name,
#include "clang/AST/OperationKinds.def"
                                                                   });
  const auto *Cast = dyn_cast<CastExpr>(S);
  const Ruling &OfNode = Nodes[S->getStmtClass()];
  return Cast && OfNode.Is != Verdict::Refuse ? Casts[Cast->getCastKind()]
                                              : OfNode;
}

Ruling rulingOnKeyword(tok::TokenKind Kind) {
  static const std::vector<Ruling> All =
      byNumber(Subject::Keyword,
               {
#define TOK(Name) nullptr,
#define KEYWORD(Name, Languages) #Name,
#include "clang/Basic/TokenKinds.def"
               },
               {Verdict::Keep, "C++ has it"});
  return All[Kind];
}

void refuse(const ParsedFile &File, SourceLocation Loc, const Twine &What,
            const Ruling &Reason) {
  File.error(Loc, "cannot rewrite " + What + ": " + Reason.Why);
}

} // namespace objcrw
