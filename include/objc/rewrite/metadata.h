// The records that describe classes, categories and protocols to the runtime,
// in Apple's layout. They are plain data, ready before any code runs.

#ifndef OBJC_REWRITE_METADATA_H
#define OBJC_REWRITE_METADATA_H

#include <objc/rewrite/base.h>

extern "C" {
extern struct objc_cache _objc_empty_cache;
extern void *objc_ehtype_vtable[];
}

#define OBJC_HIDDEN_SYMBOL __attribute__((__visibility__("hidden")))
#define OBJC_PUBLIC_SYMBOL __attribute__((__visibility__("default")))

/// Defined by each file that uses it; the linker keeps one.
#define OBJC_COALESCED __attribute__((__weak__)) OBJC_HIDDEN_SYMBOL

/// An array that the linker joins with those of other files, for the loader.
#define OBJC_LIST_IN(name)                                                     \
  __attribute__((__used__, __retain__, __section__(name),                      \
                 __aligned__(sizeof(void *)))) static

/// Links a direct method by the name that Clang gives it, such as "-[C run]".
#ifdef __clang__
#define OBJC_DIRECT_NAME(name) __asm__(name) OBJC_HIDDEN_SYMBOL
#else
#define OBJC_DIRECT_NAME(name) __asm__("\"" name "\"") OBJC_HIDDEN_SYMBOL
#endif

/// Offers a direct method to other files. It is an alias because g++ adds
/// suffixes such as `.cold` to a function's name, outside the quotes.
#define OBJC_DIRECT_EXPORT(function, name)                                     \
  extern "C" decltype(function) function##$direct OBJC_DIRECT_NAME(name)       \
      __attribute__((__alias__(#function)))

struct _objc_method {
  const char *name; // the runtime turns it into a selector
  const char *types;
  void *imp = nullptr;
};

struct _ivar_t {
  const void *offset; // the variable that holds it
  const char *name;
  const char *type;
  unsigned log2Alignment;
  unsigned size;
};

struct _prop_t {
  const char *name;
  const char *attributes;
};

namespace objc {

template <class Entry, unsigned Count> struct EntryList {
  unsigned entsize;
  unsigned count;
  Entry entries[Count];
};

enum ClassFlags : unsigned {
  RO_META = 1 << 0,
  RO_ROOT = 1 << 1,
  RO_HAS_CXX_STRUCTORS = 1 << 2,
  RO_HIDDEN = 1 << 4,
  RO_EXCEPTION = 1 << 5,
  RO_IS_ARC = 1 << 7,
  RO_HAS_CXX_DTOR_ONLY = 1 << 8,
  RO_HAS_WEAK_WITHOUT_ARC = 1 << 9,
};

} // namespace objc

template <unsigned N> using _method_list_t = objc::EntryList<_objc_method, N>;
template <unsigned N> using _ivar_list_t = objc::EntryList<_ivar_t, N>;
template <unsigned N> using _prop_list_t = objc::EntryList<_prop_t, N>;

struct _protocol_t {
  Class isa = nullptr;
  const char *name;
  void *protocols = nullptr;
  void *instanceMethods = nullptr;
  void *classMethods = nullptr;
  void *optionalInstanceMethods = nullptr;
  void *optionalClassMethods = nullptr;
  void *instanceProperties = nullptr;
  unsigned size = sizeof(_protocol_t);
  unsigned flags = 0;
  const char **extendedMethodTypes = nullptr; // for the four lists, in order
  const char *demangledName = nullptr;
  void *classProperties = nullptr;
};

template <unsigned N> struct _protocol_list_t {
  long count;
  _protocol_t *entries[N];
  _protocol_t *end = nullptr;
};

/// What the compiler knows of a class. In the two layouts, each byte has a
/// number of words to skip, then a number of strong or weak words.
struct _class_ro_t {
  unsigned flags = 0;
  unsigned instanceStart; // where the class's own ivars begin
  unsigned instanceSize;
  const char *ivarLayout = nullptr;
  const char *name;
  void *baseMethods = nullptr;
  void *baseProtocols = nullptr;
  void *ivars = nullptr;
  const char *weakIvarLayout = nullptr;
  void *baseProperties = nullptr;
};

/// A class or a metaclass. A `Class` points to one of these.
struct _class_t {
  _class_t *isa;
  _class_t *superclass;
  void *cache = &_objc_empty_cache;
  void *vtable = nullptr;
  _class_ro_t *ro;
};

struct _category_t {
  const char *name;
  _class_t *cls;
  void *instanceMethods = nullptr;
  void *classMethods = nullptr;
  void *protocols = nullptr;
  void *instanceProperties = nullptr;
  void *classProperties = nullptr;
  unsigned size = sizeof(_category_t);
};

/// What a natively compiled `@catch` names a class by.
struct _objc_typeinfo {
  void *vtable = objc_ehtype_vtable + 2;
  const char *name;
  _class_t *cls;
};

#endif
