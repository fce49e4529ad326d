#include "Lower/Cxx/Conditions.h"
#include "Lower/Cxx/Library.h"
#include "Lower/Query/Parts.h"
#include "Lower/Query/Patterns.h"
#include "Lower/Query/Verdicts.h"

namespace objcrw {

namespace {

/// A question that C++ can ask about an instantiation, and its answer there.
struct Fact {
  std::string Answer;
  /// Empty if the answer cannot be written where the template is.
  std::string Test;
};

} // namespace

/// Whether the pattern's body can mention the argument.
static bool isNameableIn(Lowering &L, const Decl *Pattern,
                         const TemplateArgument &Argument) {
  return !anyPartOf(Argument, [&](QualType T) {
    const TagDecl *Tag = T->getAsTagDecl();
    if (!Tag)
      return false;
    Tag = Tag->getCanonicalDecl();
    const DeclContext *Function = Tag->getParentFunctionOrMethod();
    return !Tag->hasNameForLinkage() ||
           (Function && !Function->Encloses(Pattern->getDeclContext())) ||
           Tag->getAccess() == AS_private || Tag->getAccess() == AS_protected ||
           L.Src.manager().isBeforeInTranslationUnit(Pattern->getLocation(),
                                                     Tag->getLocation());
  });
}

static std::string plainType(Lowering &L, const TemplateArgument &Argument) {
  return L.Spell.raw(Argument.getAsType()
                         .getCanonicalType()
                         .getNonReferenceType()
                         .getUnqualifiedType());
}

/// The name that compilers print last for a struct or enum, if it has one.
static std::string lastWordOf(Lowering &L, QualType T) {
  const TagDecl *Tag = T.getNonReferenceType()->getAsTagDecl();
  if (!Tag || isa<ClassTemplateSpecializationDecl>(Tag))
    return "";
  const TypedefNameDecl *Typedef = Tag->getTypedefNameForAnonDecl();
  return L.Naming.of(Typedef ? cast<NamedDecl>(Typedef) : Tag);
}

static Fact whetherObject(const std::string &Subject, QualType T) {
  std::string Test = T.getNonReferenceType()->isObjCRetainableType()
                         ? "objc::isObject<"
                         : "!objc::isObject<";
  Test += Subject + ">";
  return {Test, Test};
}

static Fact whatCalled(Lowering &L, const std::string &Subject, QualType T) {
  std::string Word = lastWordOf(L, T);
  return {Word, Word.empty()
                    ? ""
                    : "objc::isCalled<" + Subject + ">(\"" + Word + "\")"};
}

/// What can be asked about a type that the template cannot name: what it is
/// called, or for a lambda how it is called.
static SmallVector<Fact> indirectFacts(Lowering &L, const Decl *Pattern,
                                       const std::string &Subject, QualType T) {
  const FunctionProtoType *Call = signatureOfCallable(T.getNonReferenceType());
  if (!T.getNonReferenceType()->isRecordType())
    Call = nullptr;
  QualType Result = Call ? Call->getReturnType() : L.AST.VoidTy;
  std::string ResultOf = "objc::ResultOf<" + Subject + ">";
  SmallVector<Fact> Facts{whatCalled(L, Subject, T),
                          whetherObject(ResultOf, Result),
                          whatCalled(L, ResultOf, Result), Fact(), Fact()};
  if (isNameableIn(L, Pattern, Result)) {
    std::string Plain = plainType(L, Result);
    Facts[3] = {Plain, "objc::is<" + ResultOf + ", " + Plain + ">"};
  }
  SmallVector<std::string> Each;
  for (QualType Parameter : Call ? Call->param_types() : ArrayRef<QualType>()) {
    if (!isNameableIn(L, Pattern, Parameter))
      return Facts;
    Each.push_back(plainType(L, Parameter));
  }
  std::string List = "objc::List<" + llvm::join(Each, ", ") + ">";
  Facts[4] = {List,
              "objc::is<objc::ParametersOf<" + Subject + ">, " + List + ">"};
  return Facts;
}

/// Adds what can be asked about `Subject`, the most readable question first.
static void addFacts(Lowering &L, const Decl *Pattern,
                     const std::string &Subject,
                     const TemplateArgument &Argument,
                     SmallVectorImpl<Fact> &Facts) {
  bool IsNameable = isNameableIn(L, Pattern, Argument);
  auto Add = [&](const std::string &Answer, const std::string &Test) {
    Facts.push_back({IsNameable ? Answer : "", IsNameable ? Test : ""});
  };
  if (Argument.getKind() == TemplateArgument::Pack) {
    bool OfTypes = llvm::all_of(Argument.pack_elements(), [](const auto &Each) {
      return Each.getKind() == TemplateArgument::Type;
    });
    std::string Size = std::to_string(Argument.pack_size());
    Facts.push_back({Size, "sizeof...(" + Subject + ") == " + Size});
    IsNameable &= OfTypes;
    SmallVector<std::string> Each;
    if (IsNameable)
      for (const TemplateArgument &Element : Argument.pack_elements())
        Each.push_back(plainType(L, Element));
    std::string List = "objc::List<" + llvm::join(Each, ", ") + ">";
    Add(List, "objc::is<objc::List<" + Subject + "...>, " + List + ">");
  } else if (Argument.getKind() == TemplateArgument::Type) {
    Facts.push_back(whetherObject(Subject, Argument.getAsType()));
    std::string Plain = IsNameable ? plainType(L, Argument) : "";
    Add(Plain, "objc::is<" + Subject + ", " + Plain + ">");
    for (Fact &Each : indirectFacts(L, Pattern, Subject, Argument.getAsType()))
      Facts.push_back({Each.Answer, IsNameable ? "" : Each.Test});
    std::string Exact =
        IsNameable ? L.Spell.declare(Argument.getAsType().getCanonicalType())
                   : "";
    Add(Exact, "objc::isExactly<" + Subject + ", " + Exact + ">");
  } else {
    IsNameable &= Argument.getKind() == TemplateArgument::Integral;
    std::string Number = IsNameable ? L.Spell.templateArgument(Argument) : "";
    Add(Number, Subject + " == " + Number);
  }
}

/// Each instantiation of a pattern gives the same questions, in one order.
static SmallVector<Fact> factsAbout(Lowering &L, const Decl *Pattern,
                                    const Decl *D) {
  SaveAndRestore<const Decl *> Context(L.Spell.Context, nullptr);
  SmallVector<Fact> Facts;
  for (auto [Parameters, Arguments] :
       llvm::zip(parameterLists(Pattern), argumentLists(D)))
    for (auto [Parameter, Argument] :
         llvm::zip(*Parameters, Arguments->asArray())) {
      if (!Parameter->isImplicit()) {
        if (Parameter->getIdentifier())
          addFacts(L, Pattern, Parameter->getName().str(), Argument, Facts);
        continue;
      }
      // What `auto` stands for has no name, but the parameter has.
      for (const ParmVarDecl *Variable :
           cast<FunctionDecl>(Pattern)->parameters())
        if (const auto *Invented = Variable->getType()
                                       .getNonReferenceType()
                                       ->getAs<TemplateTypeParmType>();
            Invented && Invented->getDecl() == Parameter &&
            Variable->getIdentifier()) {
          addFacts(L, Pattern, "decltype(" + Variable->getName().str() + ")",
                   Argument, Facts);
          Facts.pop_back();
        }
    }
  return Facts;
}

using FactTable = llvm::DenseMap<const Decl *, SmallVector<Fact>>;

/// A condition that holds for `D` and for none of `Others`; empty if none can.
static std::string tellApart(FactTable &Facts, const Decl *D,
                             SmallVector<const Decl *> Others) {
  ArrayRef<Fact> Own = Facts[D];
  SmallVector<std::string> Tests;
  while (!Others.empty()) {
    auto RuledOutBy = [&](size_t I) {
      return [&, I](const Decl *Other) {
        return !Own[I].Test.empty() && Facts[Other][I].Answer != Own[I].Answer;
      };
    };
    size_t Best = 0;
    ptrdiff_t Most = 0;
    for (size_t I = 0; I < Own.size(); ++I)
      if (ptrdiff_t Count = llvm::count_if(Others, RuledOutBy(I)); Count > Most)
        std::tie(Best, Most) = std::pair(I, Count);
    if (!Most)
      return "";
    Tests.push_back(Own[Best].Test);
    llvm::erase_if(Others, RuledOutBy(Best));
  }
  return llvm::join(Tests, " && ");
}

static std::string conditionFor(FactTable &Facts, const Group &Chosen,
                                ArrayRef<Group> Rest) {
  SmallVector<const Decl *> Others;
  for (const Group &Other : Rest)
    if (&Other != &Chosen)
      llvm::append_range(Others, Other.Members);
  SmallVector<std::string> Each;
  for (const Decl *Member : Chosen.Members) {
    std::string Test = tellApart(Facts, Member, Others);
    if (Test.empty())
      return "";
    if (!llvm::is_contained(Each, Test))
      Each.push_back(Test);
  }
  for (std::string &Test : Each)
    if (Each.size() > 1 && StringRef(Test).contains(" && "))
      Test.insert(0, "(").append(")");
  return llvm::join(Each, " || ");
}

bool chooseConditions(Lowering &L, const Decl *Pattern,
                      MutableArrayRef<Group> Groups) {
  FactTable Facts;
  for (const Group &Each : Groups)
    for (const Decl *Member : Each.Members)
      Facts[Member] = factsAbout(L, Pattern, Member);
  for (; Groups.size() > 1; Groups = Groups.drop_front()) {
    auto *Next = llvm::find_if(Groups, [&](Group &Candidate) {
      Candidate.Condition = conditionFor(Facts, Candidate, Groups);
      return !Candidate.Condition.empty();
    });
    if (Next == Groups.end())
      return false;
    std::rotate(Groups.begin(), Next, Next + 1);
  }
  return true;
}

} // namespace objcrw
