// libstdc++ matches a handler by calling virtual functions of the two
// type_infos. Ours override those, so its personality routine does the rest.
#include "Exceptions/TypeInfo.h"

#include "Model/BuiltinClasses.h"

#include <charconv>
#include <cxxabi.h>
#include <objc/objc-exception.h>
#include <string>

static int isKindOf(Class catchType, id exception) {
  return classOf(exception)->inheritsFrom(catchType);
}

static constinit std::atomic<objc_exception_matcher> matcher = isKindOf;

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher fn) {
  return matcher.exchange(fn ? fn : isKindOf);
}

static bool catches(Class catchType, id exception) {
  return catchType && exception && matcher.load()(catchType, exception);
}

/// Removes a mangled <length><identifier> from the front of `text`.
static std::string_view takeIdentifier(std::string_view &text) {
  size_t length = 0;
  text.remove_prefix(std::from_chars(text.begin(), text.end(), length).ptr -
                     text.begin());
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

static bool catchesByName(std::string_view name, id exception) {
  if (matcher.load() != isKindOf)
    return catches(objc_lookUpClass(std::string(name).c_str()), exception);
  // The table of classes would need the runtime's lock.
  for (Class cls = exception ? classOf(exception) : nullptr; cls;
       cls = cls->getSuperclass())
    if (!cls->isMetaClass() && name == cls->name())
      return true;
  return false;
}

namespace {

/// What the thrown pointer points to. `catch (NSException *)` in C++ asks it to
/// convert the object to that base class.
class ThrownObjectType final : public abi::__class_type_info {
public:
  ThrownObjectType() : __class_type_info("11objc_object") {}

  /// The only pointers that `catch (void *)` lets pass are those to functions.
  bool __is_function_p() const override { return true; }

  using __class_type_info::__do_upcast;
  bool __do_upcast(const __class_type_info *target,
                   void **object) const override {
    return catchesByName(classNameOfStruct(target->name()),
                         static_cast<id>(*object));
  }
};

} // namespace

std::type_info &thrownObjectType() {
  static ThrownObjectType pointee;
  static abi::__pointer_type_info pointer("P11objc_object", 0, &pointee);
  return pointer;
}

/// The OBJC_EHTYPE_$_C record that Clang emits for a native @catch (C *).
class OBJC_VISIBLE objc_typeinfo final : public std::type_info {
public:
  objc_typeinfo(const char *name, Class cls) : type_info(name), cls(cls) {}

  bool __do_catch(const type_info *thrownType, void **object,
                  unsigned outer) const override;

private:
  Class cls;
};

OBJC_EXPORT objc_typeinfo OBJC_EHTYPE_id;
OBJC_EXPORT objc_typeinfo rootTypeInfo asm("OBJC_EHTYPE_$_NSObject");
objc_typeinfo OBJC_EHTYPE_id("id", nullptr);
objc_typeinfo rootTypeInfo("NSObject", &rootClass);

bool objc_typeinfo::__do_catch(const type_info *thrownType, void **object,
                               unsigned /*outer*/) const {
  return thrownType == &thrownObjectType() &&
         (this == &OBJC_EHTYPE_id || catches(cls, static_cast<id>(*object)));
}

// Those records name the class's vtable so.
asm(".globl objc_ehtype_vtable\n"
    ".set objc_ehtype_vtable, _ZTV13objc_typeinfo");
