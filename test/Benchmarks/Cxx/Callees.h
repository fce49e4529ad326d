// What the rows call. It is in another file, so that no call is inlined.
#pragma once

#include <functional>
#include <memory>

struct Shape {
  Shape();
  virtual ~Shape();
  virtual long one() const;
};

struct Node {
  std::shared_ptr<Node> Left, Right;
  long size() const;
};

/// One of four subclasses.
std::unique_ptr<Shape> makeShape(int Kind);
std::unique_ptr<Shape> makeShapeThatCallsBase();
std::shared_ptr<Node> makeTree(int Depth);
long oneIfPresent(const void *Object);
long copyAndCall(const std::function<long()> &Function);
[[noreturn]] void fail();
