// The walk that objc_msgSend makes when its cache misses.

#include "Inspect/Graph.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace objcrw::inspect {

std::string fullName(const Class &Owner, const Members &Part, const Method &M) {
  return (M.IsClassMethod ? "+[" : "-[") + Owner.Name +
         (Part.Category.empty() ? "" : "(" + Part.Category + ")") + " " +
         M.Selector + "]";
}

/// The category that loads last wins. A mere declaration counts only if no
/// implementation is in sight.
static bool findMethod(Node Where, StringRef Selector, Lookup &Result) {
  for (bool Implemented : {true, false})
    for (const Members &Part : reverse(Where.Of->Parts))
      for (const Method &M : Part.Methods)
        if (Part.IsImplemented == Implemented && M.Selector == Selector &&
            M.IsClassMethod == (Where.Is == Node::Kind::Metaclass)) {
          Result.Owner = Where.Of;
          Result.Part = &Part;
          Result.Found = &M;
          return true;
        }
  return false;
}

Expected<Lookup> lookUp(StringRef Send, const ClassSet &Classes) {
  SmallVector<StringRef> Groups;
  if (!Regex(R"(^([-+]) *\[ *([^][() ]+) +([^][() ]+) *]$)")
           .match(Send.trim(), &Groups) ||
      !json::isUTF8(Send))
    return createStringError("--send takes '-[Class selector]' or "
                             "'+[Class selector]', not '" +
                             Send + "'");
  StringRef Sign = Groups[1], Name = Groups[2], Selector = Groups[3];
  Expected<const Class &> Receiver = Classes.find(Name);
  if (!Receiver)
    return Receiver.takeError();

  Lookup Result;
  Result.Send = (Sign + "[" + Name + " " + Selector + "]").str();
  Result.Receiver = &*Receiver;
  Node Start = {Sign == "+" ? Node::Kind::Class : Node::Kind::Instance,
                &*Receiver};
  Result.Path = {Start, Start.isa()};
  while (Result.Path.back().Of &&
         !findMethod(Result.Path.back(), Selector, Result))
    Result.Path.push_back(Result.Path.back().superclass());
  if (Result.Found && Result.Found->IsDirect)
    Result.Path.clear();
  return Result;
}

std::vector<std::string> Lookup::outcome() const {
  std::vector<std::string> Sentences;
  if (!Found)
    Sentences.push_back(Send + " finds no method: next come +resolve" +
                        (Send[0] == '+' ? "Class" : "Instance") +
                        "Method: and forwarding.");
  else if (Found->IsDirect)
    Sentences.push_back(Send + " calls the direct method " +
                        fullName(*Owner, *Part, *Found) + ", with no lookup.");
  else
    Sentences.push_back(Send + " finds " + fullName(*Owner, *Part, *Found) +
                        " in the " + Path.back().name() + ".");

  std::vector<std::string> Unseen;
  for (Node Searched : Path)
    if (Searched.Of && !Searched.Of->Parts.front().IsImplemented &&
        !(Searched == Path.back() && Part->IsImplemented) &&
        !is_contained(Unseen, Searched.Of->Name))
      Unseen.push_back(Searched.Of->Name);
  if (!Unseen.empty())
    Sentences.push_back("Only the declared methods of " + join(Unseen, ", ") +
                        " are known.");
  return Sentences;
}

} // namespace objcrw::inspect
