// libc++abi matches a handler by calling virtual functions of the two
// type_infos. Ours override those, so its personality routine does the rest.
#include "Exceptions/TypeInfo.h"

#include "Exceptions/Matching.h"
#include "Model/BuiltinClasses.h"

// The library exports these classes' tables, but installs no header for them.
// Each has a function that is not defined here, so the tables stay its own.
namespace __cxxabiv1 {

class OBJC_VISIBLE __shim_type_info : public std::type_info {
public:
  explicit __shim_type_info(const char *name) : type_info(name) {}
  virtual void noop1() const;
  virtual void noop2() const;
  virtual bool can_catch(const __shim_type_info *, void *&) const = 0;
};

class OBJC_VISIBLE __function_type_info : public __shim_type_info {
public:
  using __shim_type_info::__shim_type_info;
  bool can_catch(const __shim_type_info *, void *&) const override;
};

/// How the state of a search for a base class begins.
struct BaseSearch {
  const std::type_info *thrownType;
  const void *unusedObject;
  const std::type_info *wantedType;
  ptrdiff_t unusedOffset;
  const void *foundObject, *unusedOtherObject;
  int foundPath;
};

class OBJC_VISIBLE __class_type_info : public __shim_type_info {
public:
  using __shim_type_info::__shim_type_info;
  bool can_catch(const __shim_type_info *, void *&) const override;
  virtual void search_above_dst() const = 0;
  virtual void search_below_dst() const = 0;
  virtual void has_unambiguous_public_base(BaseSearch *search, void *object,
                                           int path) const = 0;
};

class OBJC_VISIBLE __pointer_type_info : public __shim_type_info {
public:
  /// With this flag, types are compared by their names and not their addresses.
  static constexpr unsigned IncompleteClass = 0x10;

  __pointer_type_info(const char *name, unsigned flags,
                      const __class_type_info *pointee)
      : __shim_type_info(name), flags(flags), pointee(pointee) {}
  bool can_catch(const __shim_type_info *, void *&) const override;

  unsigned flags;
  const __shim_type_info *pointee;
};

} // namespace __cxxabiv1

namespace {

using namespace __cxxabiv1;

/// What the thrown pointer points to. `catch (NSException *)` in C++ asks it to
/// convert the object to that base class. It is a function as well, since those
/// are the only pointers that `catch (void *)` lets pass.
class ThrownObjectType final : public __class_type_info,
                               public __function_type_info {
public:
  static constexpr const char *Name = "11objc_object";

  ThrownObjectType() : __class_type_info(Name), __function_type_info(Name) {}

  void has_unambiguous_public_base(BaseSearch *search, void *object,
                                   int path) const override {
    const char *wanted = search->wantedType->name();
    if (std::string_view(wanted) == Name ||
        structCatches(wanted, static_cast<id>(object))) {
      search->foundObject = object;
      search->foundPath = path;
    }
  }

  // It is never a handler's type, nor that of an object in a dynamic_cast.
  void noop1() const override {}
  void noop2() const override {}
  bool can_catch(const __shim_type_info *, void *&) const override {
    return false;
  }
  void search_above_dst() const override {}
  void search_below_dst() const override {}
};

} // namespace

std::type_info &thrownObjectType() {
  static ThrownObjectType pointee;
  static __pointer_type_info pointer(
      "P11objc_object", __pointer_type_info::IncompleteClass, &pointee);
  return pointer;
}

/// The OBJC_EHTYPE_$_C record that Clang emits for a native @catch (C *).
class OBJC_VISIBLE objc_typeinfo final : public __shim_type_info {
public:
  objc_typeinfo(const char *name, Class cls)
      : __shim_type_info(name), cls(cls) {}

  void noop1() const override {}
  void noop2() const override {}
  bool can_catch(const __shim_type_info *thrownType,
                 void *&object) const override;

private:
  Class cls;
};

OBJC_EXPORT objc_typeinfo OBJC_EHTYPE_id;
OBJC_EXPORT objc_typeinfo rootTypeInfo asm("OBJC_EHTYPE_$_NSObject");
objc_typeinfo OBJC_EHTYPE_id("id", nullptr);
objc_typeinfo rootTypeInfo("NSObject", &rootClass);

/// `object` comes as the address of what was thrown.
bool objc_typeinfo::can_catch(const __shim_type_info *thrownType,
                              void *&object) const {
  if (thrownType != &thrownObjectType())
    return false;
  id exception = *static_cast<id *>(object);
  if (this != &OBJC_EHTYPE_id && !catches(cls, exception))
    return false;
  object = exception;
  return true;
}

// Those records name the class's vtable so.
OBJC_EXPORT [[gnu::alias("_ZTV13objc_typeinfo")]] void *objc_ehtype_vtable[7];
