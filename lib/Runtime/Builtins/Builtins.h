// The classes that the runtime itself defines. They are ordinary records, under
// the usual symbols, but written in C++, since the rewriter needs them first.
#pragma once

#include "Model/BuiltinClasses.h"

#include <array>
#include <initializer_list>
#include <string_view>

struct _NSZone;

template <class Type> constexpr std::string_view encodingOf = "@";
template <> inline constexpr std::string_view encodingOf<void> = "v";
template <> inline constexpr std::string_view encodingOf<BOOL> = "c";
template <> inline constexpr std::string_view encodingOf<unsigned long> = "Q";
template <> inline constexpr std::string_view encodingOf<Class> = "#";
template <> inline constexpr std::string_view encodingOf<SEL> = ":";
template <> inline constexpr std::string_view encodingOf<IMP> = "^?";
template <>
inline constexpr std::string_view encodingOf<_NSZone *> = "^{_NSZone=}";

/// What Clang would give a method whose arguments are all pointers.
template <class Result, class... Args>
constexpr auto methodEncoding = [] {
  std::array<char, 48> text = {};
  size_t length = 0;
  auto append = [&](std::string_view type, size_t number) {
    length += type.copy(&text[length], type.size());
    if (number >= 10)
      text[length++] = static_cast<char>('0' + number / 10);
    text[length++] = static_cast<char>('0' + number % 10);
  };
  append(encodingOf<Result>, (2 + sizeof...(Args)) * sizeof(void *));
  size_t offset = 0;
  for (auto type : {encodingOf<id>, encodingOf<SEL>, encodingOf<Args>...}) {
    append(type, offset);
    offset += sizeof(void *);
  }
  return text;
}();

struct BuiltinMethod : method_t {
  template <class Result, class Self, class... Args>
  BuiltinMethod(const char *name, Result (*function)(Self, SEL, Args...),
                const char *types = methodEncoding<Result, Args...>.data())
      : method_t{reinterpret_cast<SEL>(const_cast<char *>(name)), types,
                 reinterpret_cast<IMP>(function)} {}
};

using BuiltinMethods = std::initializer_list<BuiltinMethod>;

struct BuiltinClass {
  Class cls;
  Class meta;
  Class superclass;
  const char *name;
  uint32_t instanceSize;
  uint32_t flags = 0;
  BuiltinMethods instanceMethods = {};
  BuiltinMethods classMethods = {};
  /// Methods that the class and its instances both have.
  BuiltinMethods sharedMethods = {};
  ivar_list_t *ivars = nullptr;
  property_list_t *properties = nullptr;
};

/// Fills in the zeroed class objects, as a compiler would have, and lists them.
void defineBuiltinClass(const BuiltinClass &definition) EXCLUDES(runtimeLock);

void defineNSObject();
void defineProtocolClass();
void defineBlockClasses();

// For objects that are never freed.
inline id returnSelf(id self, SEL) { return self; }
inline id copyAsSelf(id self, SEL, _NSZone *) { return self; }
inline void doNothing(id, SEL) {}
inline unsigned long returnMaxCount(id, SEL) { return ~0UL; }
inline BOOL returnYes(id, SEL) { return YES; }
inline BOOL returnNo(id, SEL) { return NO; }

constexpr const char *OnewayVoidEncoding = "Vv16@0:8";
