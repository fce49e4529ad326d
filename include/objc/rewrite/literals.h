// What string, array, dictionary and boxed literals are made from.

#ifndef OBJC_REWRITE_LITERALS_H
#define OBJC_REWRITE_LITERALS_H

#include <objc/rewrite/sends.h>

// A string may be named only by a default argument that nothing uses.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wunneeded-internal-declaration"
#endif

/// `@"text"`: a whole NSConstantString, which needs no code to make it.
struct __NSConstantStringImpl {
  const void *isa;
  const char *utf8;
  unsigned length;
};

/// `@[]` and `@{}`.
extern "C" const id __NSArray0__, __NSDictionary0__;

namespace objc {

/// A struct that is being boxed. It lives to the end of the full expression.
template <class T> OBJC_SEND_INLINE const void *bytes_of(const T &value) {
  return __builtin_addressof(value);
}

/// The elements of an array literal, evaluated from left to right.
template <size_t Count> struct Objects {
  id objects[Count];

  OBJC_SEND_INLINE operator const id *() const { return objects; }
};

struct KeyAndObject {
  id key, object;
};

/// Sends `+dictionaryWithObjects:forKeys:count:`, which takes the two apart.
template <class Dictionary, size_t Count>
OBJC_SEND_INLINE Dictionary send_pairs(Class receiver, SEL selector,
                                       const KeyAndObject (&pairs)[Count]) {
  id objects[Count], keys[Count];
  for (size_t i = 0; i < Count; ++i) {
    objects[i] = pairs[i].object;
    keys[i] = pairs[i].key;
  }
  return OBJC_TYPED(
      (Dictionary (*)(Class, SEL, id *, id *, size_t))objc_msgSend)(
      receiver, selector, objects, keys, Count);
}

} // namespace objc

#endif
