#include "Exceptions/Matching.h"

#include "Model/Class.h"

#include <charconv>
#include <objc/objc-exception.h>
#include <string>

static int isKindOf(Class catchType, id exception) {
  return classOf(exception)->inheritsFrom(catchType);
}

static constinit std::atomic<objc_exception_matcher> matcher = isKindOf;

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher fn) {
  return matcher.exchange(fn ? fn : isKindOf);
}

bool catches(Class catchType, id exception) {
  return catchType && exception && matcher.load()(catchType, exception);
}

/// Removes a mangled <length><identifier> from the front of `text`.
static std::string_view takeIdentifier(std::string_view &text) {
  size_t length = 0;
  const char *start = text.data();
  text.remove_prefix(std::from_chars(start, start + text.size(), length).ptr -
                     start);
  std::string_view identifier = text.substr(0, length);
  text.remove_prefix(identifier.size());
  return identifier;
}

/// The class that a struct in generated code stands for. "3Foo" is Foo; if the
/// struct had to be renamed, an ABI tag has the real name: "4new_B3new".
static std::string_view classNameOfStruct(std::string_view mangled) {
  std::string_view name = takeIdentifier(mangled);
  if (mangled.starts_with('B')) {
    mangled.remove_prefix(1);
    name = takeIdentifier(mangled);
  }
  return mangled.empty() ? name : "";
}

bool structCatches(const char *mangledName, id exception) {
  std::string_view name = classNameOfStruct(mangledName);
  if (matcher.load() != isKindOf)
    return catches(objc_lookUpClass(std::string(name).c_str()), exception);
  // The table of classes would need the runtime's lock.
  for (Class cls = exception ? classOf(exception) : nullptr; cls;
       cls = cls->getSuperclass())
    if (!cls->isMetaClass() && name == cls->name())
      return true;
  return false;
}
