// What C has and C++ lacks: _Atomic, copies of volatile structs, objects that
// get their value after their declaration, and a few of Clang's builtins.

#ifndef OBJC_REWRITE_C_H
#define OBJC_REWRITE_C_H

#include <objc/rewrite/arc.h>
#include <objc/rewrite/blocks.h>

namespace objc {
namespace detail {

template <class T> struct Unqualify {
  using type = T;
};
template <class T> struct Unqualify<const T> : Unqualify<T> {};
template <class T> struct Unqualify<volatile T> : Unqualify<T> {};
template <class T> struct Unqualify<const volatile T> : Unqualify<T> {};

template <class T> struct Peel {
  using type = T;
};
template <class T> struct Peel<T *> : Peel<typename Unqualify<T>::type> {};
template <class T> struct Peel<T[]> : Peel<T> {};
template <class T, size_t count> struct Peel<T[count]> : Peel<T> {};

// Lets an array be passed by its initialiser.
template <class T> struct Initialized {
  T value;
};

inline void compilerBarrier() { __asm__ __volatile__("" ::: "memory"); }

template <class T> void copyInto(T &place, const T &value) { place = value; }
template <class T, size_t count>
void copyInto(T (&place)[count], const T (&value)[count]) {
  for (size_t index = 0; index < count; ++index)
    copyInto(place[index], value[index]);
}

} // namespace detail

// The last member of a C struct with strong fields. C releases those from the
// first to the last, and C++ would go the other way. It takes no room, so its
// address is the struct's. Each pair of bounds is a run of pointers, in bytes.
template <size_t... bounds> struct ReleaseInOrder {
  constexpr ReleaseInOrder() {}
  constexpr ReleaseInOrder(const ReleaseInOrder &) {}
  ReleaseInOrder &operator=(const ReleaseInOrder &) { return *this; }
  ~ReleaseInOrder() {
    char *whole = (char *)this;
    // Hides from the optimiser that this reaches outside the member.
    __asm__("" : "+r"(whole));
    constexpr size_t all[] = {bounds...};
    for (size_t run = 0; run < sizeof...(bounds); run += 2)
      for (size_t at = all[run]; at < all[run + 1]; at += sizeof(id))
        *(Strong<id> *)(whole + at) = nullptr;
  }
};
#define OBJC_RELEASE_IN_ORDER(...)                                             \
  [[no_unique_address]] objc::ReleaseInOrder<__VA_ARGS__> __release_in_order

// Makes a struct's layout part of the symbols of its implicit members.
#define OBJC_LAYOUT(hash) __attribute__((abi_tag(#hash)))

template <class T> using Unqualified = typename detail::Unqualify<T>::type;

// The struct that a member is, points to, or is an array of.
template <class T>
using Innermost = typename detail::Peel<Unqualified<T>>::type;

// Room for a struct with const members, which a jump may pass over.
template <class T> struct Uninitialized {
  alignas(T) char bytes[sizeof(T)];
  T &operator*() { return *reinterpret_cast<T *>(bytes); }
};

// `cleanup(function)`, where the function takes another type of pointer.
template <class Result, class Pointer> struct Cleanup {
  Cleanup(Result (*function)(Pointer), const volatile void *variable)
      : function(function), variable((Pointer)variable) {}
  Cleanup(const Cleanup &) = delete;
  ~Cleanup() noexcept(false) { function(variable); }

  Result (*function)(Pointer);
  Pointer variable;
};

// Initialises an object that has been declared already.
template <class T>
static T &fill(T &place, const detail::Initialized<Unqualified<T>> &initial) {
  if constexpr (!detail::needsDestructor<T>)
    __builtin_memcpy((void *)&place, (const void *)&initial, sizeof place);
  else
    detail::copyInto(place, initial.value);
  return place;
}

template <class T> static T readVolatile(const volatile T *place) {
  detail::compilerBarrier();
  T value = *const_cast<const T *>(place);
  detail::compilerBarrier();
  return value;
}

template <class T>
static T writeVolatile(volatile T *place, Unqualified<T> value) {
  detail::compilerBarrier();
  *const_cast<T *>(place) = value;
  detail::compilerBarrier();
  return value;
}

namespace detail {

// Clang rounds a small atomic type up to a power of two.
template <class T> constexpr size_t atomicAlignment() {
  size_t size = 1;
  while (size < sizeof(T))
    size *= 2;
  return size <= 2 * sizeof(void *) ? size : alignof(T);
}

template <class T>
inline constexpr bool addsAtomically =
    same<T, int> || same<T, unsigned> || same<T, long> ||
    same<T, unsigned long> || same<T, long long> || same<T, unsigned long long>;

} // namespace detail

// _Atomic(T). It is an aggregate, so that it can be wherever C lets it be.
template <class T> struct alignas(detail::atomicAlignment<T>()) Atomic {
  T value;

  T load(int order = __ATOMIC_SEQ_CST) const volatile {
    Atomic seen;
    __atomic_load(const_cast<Atomic *>(this), &seen, order);
    return seen.value;
  }

  void store(T wanted, int order) volatile {
    Atomic padded = pad(wanted);
    __atomic_store(const_cast<Atomic *>(this), &padded, order);
  }

  bool replace(T &expected, T wanted, int order, int otherwise) volatile {
    Atomic seen = pad(expected), padded = pad(wanted);
    bool done = __atomic_compare_exchange(const_cast<Atomic *>(this), &seen,
                                          &padded, false, order, otherwise);
    if (!done)
      expected = seen.value;
    return done;
  }

  // Replaces the value with change(value), and gives the old one.
  template <class Change>
  T update(Change change, int order = __ATOMIC_SEQ_CST) volatile {
    Atomic seen, padded;
    __atomic_load(const_cast<Atomic *>(this), &seen, __ATOMIC_RELAXED);
    do
      padded = pad((T)change(seen.value));
    while (!__atomic_compare_exchange(const_cast<Atomic *>(this), &seen,
                                      &padded, true, order, __ATOMIC_RELAXED));
    return seen.value;
  }

  template <class U> T add(U amount, int order = __ATOMIC_SEQ_CST) volatile {
    if constexpr (detail::addsAtomically<T> && detail::addsAtomically<U>)
      return __atomic_fetch_add(&value, amount, order);
    else
      return update([&](T old) { return old + amount; }, order);
  }

  template <class U> T take(U amount, int order = __ATOMIC_SEQ_CST) volatile {
    if constexpr (detail::addsAtomically<T> && detail::addsAtomically<U>)
      return __atomic_fetch_sub(&value, amount, order);
    else
      return update([&](T old) { return old - amount; }, order);
  }

  T operator=(T wanted) volatile {
    store(wanted, __ATOMIC_SEQ_CST);
    return wanted;
  }
  T operator++(int) volatile { return add(1); }
  T operator--(int) volatile { return take(1); }
  T operator++() volatile { return *this += 1; }
  T operator--() volatile { return *this -= 1; }
  template <class U> T operator+=(U by) volatile { return (T)(add(by) + by); }
  template <class U> T operator-=(U by) volatile { return (T)(take(by) - by); }

#define OBJC_REWRITE_UPDATE(op)                                                \
  template <class U> T operator op## = (U by) volatile {                       \
    return (T)(update([&](T old) { return old op by; }) op by);                \
  }
  OBJC_REWRITE_UPDATE(*)
  OBJC_REWRITE_UPDATE(/)
  OBJC_REWRITE_UPDATE(%)
  OBJC_REWRITE_UPDATE(&)
  OBJC_REWRITE_UPDATE(|)
  OBJC_REWRITE_UPDATE(^)
  OBJC_REWRITE_UPDATE(<<)
  OBJC_REWRITE_UPDATE(>>)
#undef OBJC_REWRITE_UPDATE

  // The padding takes part in comparisons, so it is zero.
  static Atomic pad(T content) {
    Atomic padded;
    __builtin_memset((void *)&padded, 0, sizeof padded);
    padded.value = content;
    return padded;
  }
};

// Clang's __c11_atomic builtins, which <stdatomic.h> is made of.
namespace c11 {

template <class T> void init(volatile Atomic<T> *place, Unqualified<T> value) {
  place->store(value, __ATOMIC_RELAXED);
}

template <class T> T load(const volatile Atomic<T> *place, int order) {
  return place->load(order);
}

template <class T>
void store(volatile Atomic<T> *place, Unqualified<T> value, int order) {
  place->store(value, order);
}

template <class T>
T exchange(volatile Atomic<T> *place, Unqualified<T> value, int order) {
  return place->update([&](T) { return value; }, order);
}

template <class T>
bool compare_exchange_strong(volatile Atomic<T> *place,
                             Unqualified<T> *expected, Unqualified<T> value,
                             int order, int otherwise) {
  return place->replace(*expected, value, order, otherwise);
}

template <class T>
bool compare_exchange_weak(volatile Atomic<T> *place, Unqualified<T> *expected,
                           Unqualified<T> value, int order, int otherwise) {
  return place->replace(*expected, value, order, otherwise);
}

template <class T, class U>
T fetch_add(volatile Atomic<T> *place, U amount, int order) {
  return place->add(amount, order);
}

template <class T, class U>
T fetch_sub(volatile Atomic<T> *place, U amount, int order) {
  return place->take(amount, order);
}

#define OBJC_REWRITE_FETCH(name, result)                                       \
  template <class T>                                                           \
  T fetch_##name(volatile Atomic<T> *place, decltype(+T()) with, int order) {  \
    return place->update([&](T old) { return result; }, order);                \
  }
OBJC_REWRITE_FETCH(and, old &with)
OBJC_REWRITE_FETCH(or, old | with)
OBJC_REWRITE_FETCH(xor, old ^ with)
OBJC_REWRITE_FETCH(nand, ~(old &with))
OBJC_REWRITE_FETCH(min, old < (T)with ? old : (T)with)
OBJC_REWRITE_FETCH(max, old > (T)with ? old : (T)with)
#undef OBJC_REWRITE_FETCH

} // namespace c11

template <class T> constexpr T rotateLeft(T value, size_t count) {
  constexpr size_t width = 8 * sizeof(T);
  return T(value << count % width | value >> -count % width);
}

template <class T> constexpr T rotateRight(T value, size_t count) {
  return rotateLeft(value, -count);
}

template <class T> constexpr T reverseBits(T value) {
  T reversed = 0;
  for (size_t bit = 0; bit < 8 * sizeof(T); ++bit, value >>= 1)
    reversed = T(reversed << 1 | (value & 1));
  return reversed;
}

template <class T> constexpr T alignDown(T value, size_t alignment) {
  return (T)((size_t)value & -alignment);
}

template <class T> constexpr T alignUp(T value, size_t alignment) {
  return (T)(((size_t)value + alignment - 1) & -alignment);
}

template <class T> constexpr bool isAligned(T value, size_t alignment) {
  return (size_t)value % alignment == 0;
}

template <class T, class Part> constexpr T makeComplex(Part re, Part im) {
  return __extension__ T{re, im};
}

inline void debugTrap() { _OBJC_DEBUG_TRAP(); }

} // namespace objc

#ifdef OBJC_REWRITE_FROM_C
// What `pthread_cleanup_push` expands to in C needs this, which glibc declares
// only for C.
static inline void __pthread_cleanup_routine(void *frame) {
  struct {
    void (*routine)(void *);
    void *argument;
    int isWanted;
  } handler;
  __builtin_memcpy(&handler, frame, sizeof handler);
  if (handler.isWanted)
    handler.routine(handler.argument);
}
#endif

#endif
