// A program's classes as plain data, as the runtime will have them after
// loading.

#ifndef OBJCREWRITE_INSPECT_CLASSES_H
#define OBJCREWRITE_INSPECT_CLASSES_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <deque>

namespace clang {
class ASTContext;
} // namespace clang

namespace objcrw::inspect {

struct Ivar {
  std::string Name;
  std::string Type;
  /// Empty if the ivar holds no object.
  llvm::StringRef Ownership;
  uint64_t OffsetBits = 0;
  uint64_t SizeBits = 0;
  /// The gap between the ivar before it, of whichever class, and this one.
  uint64_t PaddingBits = 0;
  bool IsBitField = false;
};

struct Method {
  std::string Selector;
  bool IsClassMethod = false;
  /// It is called as a function, and is in no method list.
  bool IsDirect = false;

  std::string signedName() const {
    return (IsClassMethod ? "+" : "-") + Selector;
  }
};

/// What a class itself, or one of its categories, brings.
struct Members {
  /// Empty for the class itself.
  std::string Category;
  /// Otherwise `Methods` are only those that are declared.
  bool IsImplemented = false;
  /// It comes from no system header.
  bool IsUsers = false;
  std::vector<Method> Methods;
  std::vector<std::string> Properties;
  std::vector<std::string> ClassProperties;
  std::vector<std::string> Protocols;
};

/// A class's own ivars. The two bounds are those of `class_ro_t`.
struct Storage {
  std::vector<Ivar> Ivars;
  uint64_t InstanceStart = 0;
  uint64_t InstanceEnd = 0;
  uint64_t IvarAlignment = 1;
};

struct Class {
  std::string Name;
  std::string SuperclassName;
  Storage Own;
  /// The class itself, then its categories in the order in which they load.
  std::vector<Members> Parts;

  // Set by `ClassSet::link`.
  const Class *Superclass = nullptr;
  /// Where the last ivar ends, inherited ones included.
  uint64_t UsedBits = 0;
  /// The results of `class_getInstanceSize` and `malloc_size`.
  uint64_t InstanceSize = 0;
  uint64_t MallocSize = 0;

  /// Whether an `@implementation` that was not read may add ivars.
  bool mayHideIvars() const;
  /// The root class first, and this one last.
  std::vector<const Class *> ancestry() const;
};

class ClassSet {
public:
  /// Takes in the classes of one translation unit. What is implemented there
  /// replaces what other units only declare.
  void add(const clang::ASTContext &AST);
  /// Does what the loader does: finds the superclasses, and slides ivars past
  /// those that their compiler could not see. Call it once, after all `add`s.
  llvm::Error link();

  /// Fails with a list of the user's classes.
  llvm::Expected<const Class &> find(llvm::StringRef Name) const;
  /// The classes that the user declares, implements or extends.
  std::vector<const Class *> usersClasses() const;

private:
  void merge(Class Read);
  void place(Class &C);

  std::deque<Class> Classes;
  llvm::StringMap<Class *> ByName;
  uint64_t WordSize = 8;
};

/// The classes and all their superclasses, each after its own superclass.
std::vector<const Class *>
withSuperclasses(llvm::ArrayRef<const Class *> Classes);

} // namespace objcrw::inspect

#endif
