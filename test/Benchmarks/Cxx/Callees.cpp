#include "Callees.h"

Shape::Shape() = default;
Shape::~Shape() = default;
[[gnu::noipa]] long Shape::one() const { return 1; }

namespace {

template <int Kind> struct KindOfShape : Shape {
  [[gnu::noipa]] long one() const override { return 1; }
};

struct ShapeThatCallsBase : Shape {
  long one() const override { return 2 - Shape::one(); }
};

} // namespace

std::unique_ptr<Shape> makeShape(int Kind) {
  switch (Kind) {
  case 0:
    return std::make_unique<KindOfShape<0>>();
  case 1:
    return std::make_unique<KindOfShape<1>>();
  case 2:
    return std::make_unique<KindOfShape<2>>();
  default:
    return std::make_unique<KindOfShape<3>>();
  }
}

std::unique_ptr<Shape> makeShapeThatCallsBase() {
  return std::make_unique<ShapeThatCallsBase>();
}

[[gnu::noipa]] long Node::size() const {
  return Left ? 1 + Left->size() + Right->size() : 1;
}

[[gnu::noipa]] std::shared_ptr<Node> makeTree(int Depth) {
  auto Root = std::make_shared<Node>();
  if (Depth > 0) {
    Root->Left = makeTree(Depth - 1);
    Root->Right = makeTree(Depth - 1);
  }
  return Root;
}

long oneIfPresent(const void *Object) { return Object != nullptr; }

long copyAndCall(const std::function<long()> &Function) {
  static thread_local std::function<long()> Kept;
  Kept = Function;
  return Kept();
}

void fail() { throw Shape(); }
