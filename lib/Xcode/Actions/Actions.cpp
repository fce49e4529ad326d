#include "Xcode/Actions/Actions.h"
#include "Driver/Support/Output.h"
#include "Driver/Support/Process.h"
#include "Xcode/Actions/LeaveOut.h"
#include "Xcode/Actions/Selection.h"
#include "Xcode/Actions/Testing.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Ninja/BuildFolder.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>

using namespace llvm;

namespace objcrw::xcode {

using NodeList = std::vector<const Node *>;

static Error list(const Workspace &Projects) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << shortPath(Projects.Path) << "\nTargets:\n";
  std::set<std::string> Configurations;
  for (const Target *Each : Projects.OwnTargets) {
    OS << "  " << Each->Name << " (" << Each->Type << ", "
       << platformsOf(*Each, {}).front()->System << ")\n";
    if (std::string Obstacle = Each->obstacle(); !Obstacle.empty())
      OS << "    cannot be built: " << Obstacle << '\n';
    for (const Phase &Script : Each->Phases)
      if (Script.Is == Phase::Kind::Script)
        OS << "    script: " << Script.Name << '\n';
    for (const Configuration &Offered : Each->Owner->Configurations)
      Configurations.insert(Offered.Name);
  }
  OS << "Configurations:\n";
  for (const std::string &Name : Configurations)
    OS << "  " << Name << '\n';
  if (!Projects.Schemes.empty())
    OS << "Schemes:\n";
  for (const Scheme &Each : Projects.Schemes)
    OS << "  " << Each.Name << '\n';
  for (const auto &Damaged : Projects.DamagedSchemes)
    warn(Damaged.second);
  return writeOutput("-", Text);
}

static Error showSettings(const Selection &Chosen) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const Target *Each : Chosen.Targets) {
    Expected<TargetSettings> Read = settingsOf(*Each, Chosen.Context);
    if (!Read)
      return Read.takeError();
    OS << "Build settings for action build and target " << Each->Name << ":\n";
    for (const std::string &Name : Read->Values.names())
      OS << "    " << Name << " = " << Read->Values.text(Name) << '\n';
    if (Error Failure = Read->Values.check())
      return Failure;
  }
  return writeOutput("-", Text);
}

static Expected<Words> rewrittenFiles(const Plan &Work, const NodeList &Wanted,
                                      const Options &Given) {
  Words Files;
  if (Given.Sources.empty())
    for (const Node *Each : Wanted)
      append_range(Files, make_second_range(Work.Targets.at(Each).Rewritten));
  for (const std::string &Name : Given.Sources) {
    std::string Whole = absolutePath(Name), Ending = "/" + Name;
    size_t Before = Files.size();
    for (const Node *Each : Wanted)
      for (const auto &[Source, Cxx] : Work.Targets.at(Each).Rewritten)
        if (Source == Whole || Source.ends_with(Ending))
          Files.push_back(Cxx);
    if (Files.size() == Before)
      return fail("'" + Name + "' is not an Objective-C source of the target");
  }
  return Files;
}

/// Its progress goes to standard error if standard output is for a result.
static Error runNinja(const BuildContext &Context, const Options &Given,
                      Action Doing) {
  Words Command = {"ninja", "-C", Context.scratchFolder()};
  append_range(Command, Given.NinjaFlags);
  if (Given.IsDryRun)
    Command.emplace_back("-n");
  int Output = dup(STDOUT_FILENO);
  scope_exit Restore([&] {
    dup2(Output, STDOUT_FILENO);
    close(Output);
  });
  if (Doing == Action::Run || Doing == Action::Rewrite)
    dup2(STDERR_FILENO, STDOUT_FILENO);
  allowLeavingOut(Doing == Action::Test);
  return runProgram(Command);
}

static Error buildAndUse(const Graph &Targets, const NodeList &Wanted,
                         const Selection &Chosen, const Options &Given,
                         Action Doing, Omissions Omitted) {
  Expected<Plan> Work = makePlan(Targets, Chosen.Context, Given.RunsScripts);
  if (!Work)
    return Work.takeError();
  Words Goals, Results;
  if (Doing == Action::Rewrite) {
    if (Error Failure = rewrittenFiles(*Work, Wanted, Given).moveInto(Goals))
      return Failure;
    Results = Goals;
  } else {
    for (const Node *Each : Wanted) {
      append_range(Goals, Work->Targets[Each].Built);
      if (Each->Source.Kind != ProductKind::Aggregate)
        Results.push_back(Each->Product);
    }
  }
  if (Error Failure = writeBuildFolder(*Work, Goals, Chosen.Context))
    return Failure;
  if (Error Failure = runNinja(Chosen.Context, Given, Doing))
    return Failure;
  if (Given.IsDryRun)
    return Error::success();
  if (Doing == Action::Test) {
    append_range(Omitted.Wanted, leftOutOf(Targets, *Work));
    return runTests(Wanted, Chosen.From, Given, Omitted);
  }
  if (Doing == Action::Run)
    return runProduct(*Wanted.front(), Chosen.From, Given);
  std::string Text;
  for (const std::string &Path : Results)
    (Text += shortPath(Path)) += '\n';
  return writeOutput("-", Text);
}

static Error act(const Workspace &Projects, Options Given, Action Doing) {
  if (Doing == Action::List)
    return list(Projects);
  Expected<Selection> Chosen = Selection::make(Projects, Given, Doing);
  if (!Chosen)
    return Chosen.takeError();
  if (Doing == Action::ShowSettings)
    return showSettings(*Chosen);
  if (Doing == Action::Test || Doing == Action::BuildTests)
    if (Error Failure = filterTestTargets(Chosen->Targets, Given))
      return Failure;

  // A target that is refused fails the action, but only after the others.
  Graph Targets(Projects, Chosen->Context);
  NodeList Wanted;
  NodeList Refused;
  for (const Target *Each : Chosen->Targets) {
    const Node &Added = Targets.add(*Each);
    (Added.Refusal.empty() ? Wanted : Refused).push_back(&Added);
  }
  bool IsByName =
      !Given.Scheme.empty() || !Given.Targets.empty() || Given.AllTargets;
  Error Refusals = Error::success();
  Omissions Omitted;
  for (const Node *Each : Refused) {
    std::string Reason =
        ("'" + Twine(Each->Source.Name) + "': " + Each->Refusal).str();
    bool IsUnasked = Each->NeedsXcode && !IsByName && !Wanted.empty();
    (IsUnasked ? Omitted.Unasked : Omitted.Wanted).push_back(Reason);
    if (IsUnasked)
      warn("leaving out " + Reason);
    else
      Refusals =
          joinErrors(std::move(Refusals), fail("cannot build " + Reason));
  }
  if (Wanted.empty())
    return Refusals;
  return joinErrors(
      buildAndUse(Targets, Wanted, *Chosen, Given, Doing, Omitted),
      std::move(Refusals));
}

Error perform(const Options &Given) {
  // An earlier report must not pass for that of a build that fails.
  if (is_contained(Given.Actions, Action::Test) && !Given.IsDryRun &&
      sys::fs::is_regular_file(Given.JUnitFile) &&
      linkGoal(Given.JUnitFile).empty())
    std::ignore = sys::fs::remove(Given.JUnitFile);
  std::optional<Workspace> Projects;
  for (Action Doing : Given.Actions) {
    if (Doing == Action::Clean) {
      if (!Given.IsDryRun)
        if (Error Failure = removeBuildFolder(buildFolderOf(Given)))
          return Failure;
      continue;
    }
    if (!Projects) {
      std::string Path = Given.Container;
      if (Path.empty())
        if (Error Failure = Workspace::findNearby(
                                is_contained(Given.Actions, Action::Test) ||
                                is_contained(Given.Actions, Action::BuildTests))
                                .moveInto(Path))
          return Failure;
      if (Error Failure = Workspace::open(Path).moveInto(Projects))
        return Failure;
    }
    if (Error Failure = act(*Projects, Given, Doing))
      return Failure;
  }
  return Error::success();
}

} // namespace objcrw::xcode
