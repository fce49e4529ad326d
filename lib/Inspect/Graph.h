// The diagram of instances, classes and metaclasses, and a send's way through
// it.

#ifndef OBJCREWRITE_INSPECT_GRAPH_H
#define OBJCREWRITE_INSPECT_GRAPH_H

#include "Inspect/Classes.h"
#include "llvm/Support/JSON.h"

namespace objcrw::inspect {

/// A box of the diagram.
struct Node {
  enum class Kind : uint8_t { Nil, Instance, Class, Metaclass };
  Kind Is = Kind::Nil;
  const Class *Of = nullptr;

  Node isa() const;
  Node superclass() const;
  llvm::StringRef kindName() const;
  /// Such as `class Person`. No two nodes share one.
  std::string name() const;
  bool operator==(const Node &) const = default;
};

struct Lookup {
  /// Such as `-[Student run]`.
  std::string Send;
  /// The receiver, its isa, and then superclasses up to the method or to nil.
  /// A direct method has no path.
  std::vector<Node> Path;
  const Class *Receiver = nullptr;
  /// All null if no class has the method.
  const Class *Owner = nullptr;
  const Members *Part = nullptr;
  const Method *Found = nullptr;

  /// One or two sentences on how it ends.
  std::vector<std::string> outcome() const;
};

/// Follows a send that is written as `-[Student run]` or `+[Student new]`.
llvm::Expected<Lookup> lookUp(llvm::StringRef Send, const ClassSet &Classes);

/// Such as `-[Person(Sport) run]`.
std::string fullName(const Class &Owner, const Members &Part, const Method &M);

struct Graph {
  /// Each of these is drawn with an instance; their superclasses are without.
  std::vector<const Class *> Subjects;
  std::optional<Lookup> Marked;

  struct Edge {
    Node From, To;
    bool IsIsa = false;
    /// Its place in the marked lookup, from 1; or 0.
    unsigned Step = 0;
  };
  std::vector<Node> nodes() const;
  std::vector<Edge> edges() const;
};

void printDot(const Graph &G, llvm::raw_ostream &OS);
llvm::json::Value graphToJSON(const Graph &G);

} // namespace objcrw::inspect

#endif
