// The records that a compiler emits, in Apple's layout.
#pragma once

#include "Model/Object.h"

#include <span>

/// A count, followed in memory by that many entries.
template <class Entry> struct entsize_list_tt {
  uint32_t entsizeAndFlags;
  uint32_t count;

  FOR_DEBUGGER Entry &get(uint32_t index) {
    return reinterpret_cast<Entry *>(this + 1)[index];
  }
};

template <class Entry> std::span<Entry> entries(entsize_list_tt<Entry> *list) {
  if (!list)
    return {};
  return {reinterpret_cast<Entry *>(list + 1), list->count};
}

struct method_t {
  SEL name; // a plain string until the class is realized
  const char *types;
  IMP imp;

  /// objc4 has a small form too.
  FOR_DEBUGGER method_t &big() { return *this; }
  IMP loadImp() const { return __atomic_load_n(&imp, __ATOMIC_ACQUIRE); }
  void storeImp(IMP value) { __atomic_store_n(&imp, value, __ATOMIC_RELEASE); }
};

struct ivar_t {
  int32_t *offset; // x86-64 has a long here; its low half comes first
  const char *name;
  const char *type;
  uint32_t log2Alignment;
  uint32_t size;

  size_t alignment() const {
    return log2Alignment == UINT32_MAX ? sizeof(void *)
                                       : size_t{1} << log2Alignment;
  }
};

struct property_t {
  const char *name;
  const char *attributes;
};

using method_list_t = entsize_list_tt<method_t>;
using ivar_list_t = entsize_list_tt<ivar_t>;
using property_list_t = entsize_list_tt<property_t>;

struct protocol_list_t {
  uintptr_t count;
};

inline std::span<protocol_t *> entries(protocol_list_t *list) {
  if (!list)
    return {};
  return {reinterpret_cast<protocol_t **>(list + 1), list->count};
}

/// Each file has its own copy of the protocols that it uses, so two of these
/// are the same protocol if their names are equal.
struct protocol_t : objc_object {
  const char *name;
  protocol_list_t *protocols;
  method_list_t *instanceMethods;
  method_list_t *classMethods;
  method_list_t *optionalInstanceMethods;
  method_list_t *optionalClassMethods;
  property_list_t *instanceProperties;
  uint32_t size;
  uint32_t flags;
  const char **extendedMethodTypes; // for the four method lists, in order
  const char *demangledName;
  property_list_t *classProperties;
};

struct category_t {
  const char *name;
  Class cls;
  method_list_t *instanceMethods;
  method_list_t *classMethods;
  protocol_list_t *protocols;
  property_list_t *instanceProperties;
  property_list_t *classProperties;
};

constexpr uint32_t RO_META = 1 << 0;
constexpr uint32_t RO_ROOT = 1 << 1;
constexpr uint32_t RO_IS_ARC = 1 << 7;
constexpr uint32_t RO_HAS_WEAK_WITHOUT_ARC = 1 << 9;
/// Ours: for built-in classes whose instances the runtime does not allocate.
constexpr uint32_t RO_REQUIRES_RAW_ISA = 1 << 20;
/// Ours: by _objc_setClassName.
constexpr uint32_t RO_RENAMED = 1 << 21;

/// What the compiler knew of a class.
struct class_ro_t {
  uint32_t flags;
  uint32_t instanceStart;
  uint32_t instanceSize;
  uint32_t reserved;
  const uint8_t *ivarLayout;
  const char *name;
  method_list_t *baseMethodList;
  protocol_list_t *baseProtocols;
  ivar_list_t *ivars;
  const uint8_t *weakIvarLayout;
  property_list_t *baseProperties;

  FOR_DEBUGGER method_list_t *baseMethods() const { return baseMethodList; }
};
