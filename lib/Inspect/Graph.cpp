#include "Inspect/Graph.h"
#include "Inspect/Layout.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace objcrw::inspect {

Node Node::isa() const {
  if (Is != Kind::Metaclass)
    return {Is == Kind::Instance ? Kind::Class : Kind::Metaclass, Of};
  const Class *Root = Of;
  while (Root->Superclass)
    Root = Root->Superclass;
  return {Kind::Metaclass, Root};
}

Node Node::superclass() const {
  if (Of->Superclass)
    return {Is, Of->Superclass};
  return Is == Kind::Metaclass ? Node{Kind::Class, Of} : Node{};
}

StringRef Node::kindName() const {
  constexpr StringRef Names[] = {"nil", "instance", "class", "metaclass"};
  return Names[to_underlying(Is)];
}

std::string Node::name() const {
  return kindName().str() + (Of ? " " + Of->Name : "");
}

std::vector<Node> Graph::nodes() const {
  DenseSet<const Class *> WithInstance(from_range, Subjects);
  std::vector<Node> Nodes;
  if (!Subjects.empty())
    Nodes.emplace_back();
  for (const Class *C : withSuperclasses(Subjects)) {
    if (WithInstance.contains(C))
      Nodes.push_back({Node::Kind::Instance, C});
    Nodes.push_back({Node::Kind::Class, C});
    Nodes.push_back({Node::Kind::Metaclass, C});
  }
  return Nodes;
}

std::vector<Graph::Edge> Graph::edges() const {
  // A lookup leaves its receiver by the isa, and all else by the superclass.
  StringMap<unsigned> SuperclassSteps;
  bool HasPath = Marked && !Marked->Path.empty();
  for (size_t Step = 2; HasPath && Step < Marked->Path.size(); ++Step)
    SuperclassSteps[Marked->Path[Step - 1].name()] = Step;

  std::vector<Edge> Edges;
  for (Node From : nodes()) {
    if (From.Is == Node::Kind::Nil)
      continue;
    Edges.push_back(
        {From, From.isa(), true, HasPath && From == Marked->Path.front()});
    if (From.Is != Node::Kind::Instance)
      Edges.push_back({From, From.superclass(), false,
                       SuperclassSteps.lookup(From.name())});
  }
  return Edges;
}

static json::Value partToJSON(const Members &Part, bool ForMetaclass) {
  json::Array Methods;
  for (const Method &M : Part.Methods)
    if (M.IsClassMethod == ForMetaclass && !M.IsDirect)
      Methods.push_back(M.Selector);
  return json::Object{
      {"category",
       Part.Category.empty() ? json::Value(nullptr) : Part.Category},
      {"implemented", Part.IsImplemented},
      {"system", !Part.IsUsers},
      {"methods", std::move(Methods)},
      {"properties", ForMetaclass ? Part.ClassProperties : Part.Properties},
      {"protocols",
       ForMetaclass ? std::vector<std::string>() : Part.Protocols}};
}

static json::Value nodeToJSON(Node N) {
  json::Object Result{{"id", N.name()}, {"kind", N.kindName()}};
  if (N.Of)
    Result["name"] = N.Of->Name;
  if (N.Is == Node::Kind::Class) {
    json::Array Ivars;
    for (const Ivar &Variable : N.Of->Own.Ivars)
      Ivars.push_back(ivarToJSON(Variable, *N.Of));
    Result["ivars"] = std::move(Ivars);
    Result["may_hide_ivars"] = N.Of->mayHideIvars();
    Result["instance_size"] = N.Of->InstanceSize;
    Result["malloc_size"] = N.Of->MallocSize;
  }
  if (N.Is == Node::Kind::Class || N.Is == Node::Kind::Metaclass) {
    json::Array Parts;
    for (const Members &Part : N.Of->Parts)
      Parts.push_back(partToJSON(Part, N.Is == Node::Kind::Metaclass));
    Result["parts"] = std::move(Parts);
  }
  return Result;
}

static json::Value lookupToJSON(const Lookup &L) {
  json::Array Path;
  for (Node N : L.Path)
    Path.push_back(N.name());
  return json::Object{
      {"send", L.Send},
      {"path", std::move(Path)},
      {"found",
       L.Found ? json::Value(fullName(*L.Owner, *L.Part, *L.Found)) : nullptr},
      {"outcome", L.outcome()}};
}

json::Value graphToJSON(const Graph &G) {
  json::Array Nodes, Edges;
  for (Node N : G.nodes())
    Nodes.push_back(nodeToJSON(N));
  for (const Graph::Edge &E : G.edges())
    Edges.push_back(json::Object{{"from", E.From.name()},
                                 {"to", E.To.name()},
                                 {"kind", E.IsIsa ? "isa" : "superclass"}});
  json::Object Result{{"nodes", std::move(Nodes)}, {"edges", std::move(Edges)}};
  if (G.Marked)
    Result["lookup"] = lookupToJSON(*G.Marked);
  return Result;
}

} // namespace objcrw::inspect
