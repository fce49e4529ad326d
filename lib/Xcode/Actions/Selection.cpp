#include "Xcode/Actions/Selection.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <map>
#include <set>

using namespace llvm;

namespace objcrw::xcode {

using TargetList = std::vector<const Target *>;

std::string buildFolderOf(const Options &Given) {
  return resolvePath(absolutePath(Given.DerivedData), "objc-build");
}

static std::string namesOf(const TargetList &Targets) {
  Words Names;
  for (const Target *Each : Targets)
    Names.push_back("'" + Each->Name + "'");
  return join(Names, ", ");
}

static bool isBuildable(const Target *Each) { return Each->obstacle().empty(); }

/// Or just the first.
static const Target *firstBuildable(const TargetList &Targets) {
  auto Found = find_if(Targets, isBuildable);
  return Found == Targets.end() ? Targets.front() : *Found;
}

namespace {

class Chooser {
public:
  Chooser(const Workspace &Projects, const Options &Given, Action Doing)
      : Projects(Projects), Given(Given), Doing(Doing),
        IsTesting(Doing == Action::Test || Doing == Action::BuildTests) {
    Context.Folder = buildFolderOf(Given);
    Context.Configuration =
        Given.Configuration.empty() ? "Debug" : Given.Configuration;
    Context.Overrides = Given.Overrides;
  }

  Expected<Selection> choose() {
    Expected<Selection> Chosen = chooseTargets();
    if (!Chosen)
      return Chosen;
    if (Chosen->Targets.empty())
      return fail("there is " +
                  Twine(IsTesting              ? "no test target"
                        : Doing == Action::Run ? "no tool or app to run"
                                               : "no target to build") +
                  (Given.For ? " for " + Given.For->System : "") +
                  "; see `objc-build list`");
    if (Doing == Action::Run)
      Chosen->Targets = {firstBuildable(Chosen->Targets)};
    Context.For = Given.For ? Given.For : platformOf(Chosen->Targets);
    if (Error Failure = chooseConfiguration(*Chosen))
      return Failure;
    Chosen->Context = Context;
    note(shortPath(Projects.Path) + ": " +
         (Chosen->From ? "scheme '" + Chosen->From->Name + "', " : "") +
         (Chosen->Targets.size() == 1 ? "target " : "targets ") +
         namesOf(Chosen->Targets) + " (" + Context.Configuration + ", " +
         Context.For->System + ")");
    return Chosen;
  }

private:
  bool suits(const Target &Each) const {
    if (Doing == Action::Run)
      return Each.isRunnable();
    return IsTesting == (Each.Kind == ProductKind::Tests);
  }

  const std::vector<const Platform *> &platforms(const Target *Each) {
    auto [Known, IsNew] = Platforms.try_emplace(Each);
    if (IsNew)
      Known->second = platformsOf(*Each, Context);
    return Known->second;
  }

  const Platform *platformOf(const TargetList &Targets) {
    const auto &All = platforms(firstBuildable(Targets));
    return Given.For && is_contained(All, &Given.For->simulated())
               ? &Given.For->simulated()
               : All.front();
  }

  Selection ofScheme(const Scheme &From) const {
    std::vector<Reference> Wanted;
    if (IsTesting)
      for (const Testable &Each : From.Tested)
        Wanted.push_back(Each.Tests);
    else if (Doing == Action::Run && From.Runnable)
      Wanted = {*From.Runnable};
    else
      Wanted = From.Built;
    Selection Result = {{}, &From};
    for (const Reference &Each : Wanted)
      if (const Target *Found = Projects.find(Each);
          Found && (Doing != Action::Run || Found->isRunnable()) &&
          !is_contained(Result.Targets, Found))
        Result.Targets.push_back(Found);
    return Result;
  }

  /// For tests, a target that has none stands for those that depend on it.
  Error addNamed(StringRef Name, TargetList &Targets) const {
    auto Found = find_if(Projects.Targets, [&](const Target *Each) {
      return Each->Name == Name;
    });
    if (Found == Projects.Targets.end())
      return fail("there is no " +
                  Twine(Given.Scheme.empty() ? "" : "scheme or ") + "target '" +
                  Name + "'; the targets are " + namesOf(Projects.OwnTargets));
    for (const Target *Each : Projects.Targets) {
      bool IsWanted =
          Each == *Found
              ? suits(*Each) || (!IsTesting && Doing != Action::Run)
              : IsTesting && suits(*Each) &&
                    any_of(Each->Dependencies, [&](const Reference &Needed) {
                      return Projects.find(Needed) == *Found;
                    });
      if (IsWanted && !is_contained(Targets, Each))
        Targets.push_back(Each);
    }
    return Error::success();
  }

  /// The targets that `-only-testing:` names.
  Words impliedTargets() const {
    Words Names;
    for (StringRef Test : Given.OnlyTesting)
      for (const Target *Each : Projects.OwnTargets)
        if (IsTesting && Each->Name == Test.split('/').first)
          Names.push_back(Each->Name);
    return Names;
  }

  bool hasSources(const Selection &Candidate) const {
    return all_of(Given.Sources, [&](StringRef Path) {
      return any_of(Candidate.Targets, [&](const Target *Each) {
        return any_of(Each->files(Phase::Kind::Sources), [&](const File *Has) {
          return Has->name() == sys::path::filename(Path);
        });
      });
    });
  }

  Expected<Selection> chooseTargets() {
    Words Names = Given.Targets;
    if (!Given.Scheme.empty()) {
      for (const Scheme &Each : Projects.Schemes)
        if (Each.Name == Given.Scheme)
          return ofScheme(Each);
      if (Projects.DamagedSchemes.contains(Given.Scheme))
        return fail(Projects.DamagedSchemes.at(Given.Scheme));
      // Xcode makes up a scheme for each target.
      Names = {Given.Scheme};
    }
    if (Names.empty())
      return chooseBest();
    Selection Result;
    for (const std::string &Name : Names)
      if (Error Failure = addNamed(Name, Result.Targets))
        return Failure;
    return Result;
  }

  std::vector<Selection> candidates() {
    std::vector<Selection> All;
    if (!Given.AllTargets)
      for (const Scheme &Each : Projects.Schemes)
        All.push_back(ofScheme(Each));
    // With no scheme, each system's targets make one choice.
    std::map<const Platform *, Selection> BySystem;
    for (const Target *Each : Projects.OwnTargets) {
      bool IsOnRequest = Each->Kind == ProductKind::Aggregate ||
                         (Each->Kind == ProductKind::Tests && !IsTesting);
      if (IsTesting || Doing == Action::Run
              ? suits(*Each)
              : !IsOnRequest || Given.AllTargets || !Given.Sources.empty())
        for (const Platform *System : platforms(Each))
          BySystem[System].Targets.push_back(Each);
    }
    for (auto &[System, Each] : BySystem) {
      auto Namesake = find_if(Each.Targets, [](const Target *One) {
        return One->Name == One->Owner->Name && isBuildable(One);
      });
      if (Doing == Action::Run && Namesake != Each.Targets.end())
        Each.Targets = {*Namesake};
      All.push_back(Each);
    }
    Words Implied = impliedTargets();
    erase_if(All, [&](const Selection &Each) {
      return Each.Targets.empty() || !all_of(Implied, [&](StringRef Name) {
               return any_of(Each.Targets, [&](const Target *One) {
                 return One->Name == Name;
               });
             });
    });
    return All;
  }

  Selection chooseBest() {
    for (const auto &Damaged : Projects.DamagedSchemes)
      warn(Damaged.second);
    std::vector<Selection> All = candidates();
    if (All.empty())
      return {};
    auto Rank = [&](const Selection &Each) {
      const Platform *System = platformOf(Each.Targets);
      StringRef Name = Each.From ? StringRef(Each.From->Name) : "";
      return std::tuple(!hasSources(Each), none_of(Each.Targets, isBuildable),
                        Given.For && System != &Given.For->simulated(), System,
                        !Each.From, Name != sys::path::stem(Projects.Path),
                        Name.size());
    };
    Selection Best = *min_element(
        All, [&](const auto &A, const auto &B) { return Rank(A) < Rank(B); });
    // Of two ways to make a product, one is enough.
    std::set<StringRef> Products;
    if (!Given.AllTargets)
      erase_if(Best.Targets, [&](const Target *Each) {
        return isBuildable(Each) && !Each->ProductFile.empty() &&
               !Products.insert(Each->ProductFile).second;
      });
    return Best;
  }

  Error chooseConfiguration(const Selection &Chosen) {
    const Project &Owner = *Chosen.Targets.front()->Owner;
    Words Names;
    for (const Configuration &Each : Owner.Configurations)
      Names.push_back(Each.Name);
    if (Names.empty())
      return Error::success();
    if (!Given.Configuration.empty()) {
      if (is_contained(Names, Given.Configuration))
        return Error::success();
      return fail("there is no configuration '" + Given.Configuration +
                  "'; choose among: " + join(Names, ", "));
    }
    if (const Scheme *From = Chosen.From)
      Context.Configuration =
          (IsTesting ? From->Testing : From->Running).Configuration;
    if (!is_contained(Names, Context.Configuration))
      Context.Configuration = is_contained(Names, "Debug") ? "Debug" : Names[0];
    return Error::success();
  }

  const Workspace &Projects;
  const Options &Given;
  Action Doing;
  bool IsTesting;
  BuildContext Context;
  std::map<const Target *, std::vector<const Platform *>> Platforms;
};

} // namespace

Expected<Selection> Selection::make(const Workspace &Projects,
                                    const Options &Given, Action Doing) {
  Expected<Selection> Chosen = Chooser(Projects, Given, Doing).choose();
  if (Chosen && !isInside(Chosen->Context.scratchFolder(),
                          Chosen->Context.Folder + "/Intermediates"))
    return fail("the configuration '" + Chosen->Context.Configuration +
                "' cannot name a folder");
  return Chosen;
}

} // namespace objcrw::xcode
