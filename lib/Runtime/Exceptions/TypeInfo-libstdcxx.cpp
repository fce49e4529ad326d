// libstdc++ matches a handler by calling virtual functions of the two
// type_infos. Ours override those, so its personality routine does the rest.
#include "Exceptions/TypeInfo.h"

#include "Exceptions/Matching.h"
#include "Model/BuiltinClasses.h"

#include <cxxabi.h>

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
    return structCatches(target->name(), static_cast<id>(*object));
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
