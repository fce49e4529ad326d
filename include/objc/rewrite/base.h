// Objective-C's own types, and the small tools that the other parts share.

#ifndef OBJC_REWRITE_BASE_H
#define OBJC_REWRITE_BASE_H

#include <objc/objc-processor.h>

// What to call for a messenger that has been cast to a method's type.
#ifdef OBJC_REWRITE_PORTABLE
#include <objc/objc-portable.h>
#define OBJC_TYPED(...) objc::typed(__VA_ARGS__)
#else
#define OBJC_TYPED(...) (__VA_ARGS__)
#endif

typedef struct objc_class *Class;
typedef struct objc_selector *SEL;

// Every object begins with a pointer to its class.
struct objc_object {
  Class isa;
};
typedef struct objc_object *id;

// g++ calls these without the PLT, which at -O0 names them in a disassembly.
#if __has_attribute(__noplt__) && defined __OPTIMIZE__
#define OBJC_HOT __attribute__((__noplt__))
#else
#define OBJC_HOT
#endif

namespace objc {

// The types of the user's values stand apart, so that argument-dependent lookup
// never prefers `objc::copy` or the like to the user's own function.
namespace types {
// A block, by its function type.
template <class Signature> struct Block;
} // namespace types
using types::Block;

using size_t = decltype(sizeof 0);

// Lets any type stand where only a simple name can.
template <class T> using Type = T;

namespace detail {

template <class A, class B> inline constexpr bool same = false;
template <class A> inline constexpr bool same<A, A> = true;

template <bool, class T = void> struct EnableIf {};
template <class T> struct EnableIf<true, T> {
  using type = T;
};
template <bool Condition, class T = void>
using If = typename EnableIf<Condition, T>::type;

template <class T> struct Unreference {
  using type = T;
};
template <class T> struct Unreference<T &> : Unreference<T> {};
template <class T> struct Unreference<T &&> : Unreference<T> {};

template <class T> T &&declval() noexcept;

} // namespace detail

// Argument-dependent lookup must not offer this beside the user's `std::move`.
namespace unassociated {
template <class T> constexpr auto &&move(T &&value) noexcept {
  return static_cast<typename detail::Unreference<T>::type &&>(value);
}
} // namespace unassociated
using namespace unassociated;

// The address of any object, a temporary one too.
template <class T> constexpr T *address(const T &value) noexcept {
  return const_cast<T *>(__builtin_addressof(value));
}

// In `a = first(f())`, the call comes before `a` is located, with g++ too.
template <class T> static constexpr T first(T value) { return value; }

// For `new (objc::Slot{place}) T`, which needs no <new>.
struct Slot {
  const volatile void *place;
};

} // namespace objc

inline void *operator new(objc::size_t, objc::Slot slot) noexcept {
  return const_cast<void *>(slot.place);
}
inline void operator delete(void *, objc::Slot) noexcept {}

#endif
