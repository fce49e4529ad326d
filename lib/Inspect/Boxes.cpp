#include "Boxes.h"
#include "Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace objcrw::inspect {

static Section valuesOf(const Class &C) {
  Section Values = {"values, " + counted(C.InstanceSize, "byte"), {}};
  for (const Class *Owner : C.ancestry())
    for (const Ivar &Variable : Owner->Own.Ivars)
      Values.Lines.push_back(
          formatv("+{0} {1}", Variable.OffsetBits / 8, Variable.Name));
  return Values;
}

static Section methodsOf(const Members &Part, bool IsMeta,
                         const Method *Marked) {
  Section Methods = {Part.IsImplemented ? "methods" : "declared methods", {}};
  if (!Part.Category.empty())
    Methods.Heading += " of (" + Part.Category + ")";
  size_t Unlisted = 0;
  for (const Method &M : Part.Methods) {
    if (M.IsDirect || M.IsClassMethod != IsMeta)
      continue;
    if (&M == Marked)
      Methods.Marked = Methods.Lines.size();
    if (&M == Marked || Part.IsUsers)
      Methods.Lines.push_back(M.signedName());
    else
      ++Unlisted;
  }
  // A framework's classes have hundreds of methods, in dozens of categories.
  if (Unlisted && Part.Category.empty())
    Methods.Lines.push_back(utostr(Unlisted) + (Methods.Marked ? " more" : "") +
                            " in its header");
  return Methods;
}

static std::vector<Section> membersOf(const Class &C, bool IsMeta,
                                      const Method *Marked) {
  std::vector<Section> Sections = {{"ivars", {}}};
  if (!IsMeta)
    for (const Ivar &Variable : C.Own.Ivars)
      Sections[0].Lines.push_back(Variable.Name + ": " + Variable.Type);
  Section Properties = {"properties", {}}, Protocols = {"protocols", {}};
  for (const Members &Part : C.Parts) {
    Sections.push_back(methodsOf(Part, IsMeta, Marked));
    if (!Part.IsUsers)
      continue;
    append_range(Properties.Lines,
                 IsMeta ? Part.ClassProperties : Part.Properties);
    if (!IsMeta)
      append_range(Protocols.Lines, Part.Protocols);
  }
  Sections.push_back(std::move(Properties));
  Sections.push_back(std::move(Protocols));
  return Sections;
}

std::vector<Section> contentsOf(Node N, const Method *Marked) {
  std::vector<Section> Sections =
      N.Is == Node::Kind::Instance
          ? std::vector{valuesOf(*N.Of)}
          : membersOf(*N.Of, N.Is == Node::Kind::Metaclass, Marked);
  std::erase_if(Sections, [](const Section &S) { return S.Lines.empty(); });
  return Sections;
}

} // namespace objcrw::inspect
