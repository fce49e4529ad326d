// What Objective-C++ needs besides: questions about template arguments, and
// bridges between blocks, lambdas and the standard library.

#ifndef OBJC_REWRITE_CXX_H
#define OBJC_REWRITE_CXX_H
#ifndef OBJC_REWRITE_FROM_C

#include <objc/rewrite/arc.h>

extern "C" void *_NSConcreteStackBlock[32];

// An operand is stored only until the end of its statement. The rewriter has
// already given these warnings for the user's own assignments.
#ifdef __clang__
#if __has_warning("-Wdangling-assignment-gsl")
#pragma clang diagnostic ignored "-Wdangling-assignment"
#pragma clang diagnostic ignored "-Wdangling-assignment-gsl"
#endif
#endif

namespace objc {

// `if constexpr` asks these to choose the form that an instantiation needs.

template <class...> struct List;

namespace cxx {

/// `T` without reference, qualifiers or owner.
template <class T> struct Bare {
  using type = Raw<T>;
};
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<volatile T> : Bare<T> {};
template <class T> struct Bare<const volatile T> : Bare<T> {};
template <class... T> struct Bare<List<T...>> {
  using type = List<typename Bare<T>::type...>;
};

template <class T>
inline constexpr bool isObject = !detail::same<StrongIfObject<T>, T>;
template <> inline constexpr bool isObject<Class> = true;
template <class F> inline constexpr bool isObject<Block<F> *> = true;

/// A block literal whose one capture is a lambda.
template <class Lambda, class Signature> struct LambdaBlock;
template <class Lambda, class R, class... A>
struct LambdaBlock<Lambda, R(A...)> {
  static constexpr int hasCopyAndDispose = 1 << 25;

  static R invoke(LambdaBlock *self, A... arguments) {
    return self->lambda(static_cast<A &&>(arguments)...);
  }
  static void copy(LambdaBlock *to, LambdaBlock *from) {
    new (Slot{__builtin_addressof(to->lambda)}) Lambda(from->lambda);
  }
  static void dispose(LambdaBlock *self) { self->lambda.~Lambda(); }

  struct Descriptor {
    size_t reserved, size;
    void (*copy)(LambdaBlock *, LambdaBlock *);
    void (*dispose)(LambdaBlock *);
  };
  static Block<R(A...)> *make(const Lambda &lambda) {
    static const Descriptor descriptor{0, sizeof(LambdaBlock), copy, dispose};
    LambdaBlock literal{_NSConcreteStackBlock,
                        hasCopyAndDispose,
                        0,
                        invoke,
                        &descriptor,
                        lambda};
    return (Block<R(A...)> *)objc_retainBlock((id)&literal);
  }

  void *isa;
  int flags, reserved;
  R (*function)(LambdaBlock *, A...);
  const Descriptor *descriptor;
  Lambda lambda;
};

} // namespace cxx

template <class T, class Plain>
inline constexpr bool is = detail::same<typename cxx::Bare<T>::type, Plain>;
template <class T, class Exact>
inline constexpr bool isExactly = detail::same<T, Exact>;
template <class T>
inline constexpr bool isObject = cxx::isObject<typename cxx::Bare<T>::type>;

/// One element of a pack.
template <size_t Index, class First, class... Rest>
constexpr auto &nth(First &first, Rest &...rest) {
  if constexpr (Index == 0)
    return first;
  else
    return objc::nth<Index - 1>(rest...);
}

/// A heap block that calls a copy of the lambda.
template <class Signature, class Lambda>
Strong<Block<Signature> *> blockFromLambda(const Lambda &lambda) {
  return objc::consume(cxx::LambdaBlock<Lambda, Signature>::make(lambda));
}

template <class P> P autoreleased(Strong<P> &&temporary) {
  return (P)objc_autorelease((id)temporary.detach());
}

/// A block that library templates can call. Like the pointer, it owns nothing.
template <class Signature> struct Callable {
  Block<Signature> *block;

  operator Block<Signature> *() const { return block; }
  template <class... A>
  auto operator()(A &&...arguments) const
      -> decltype(block->FuncPtr(block, static_cast<A &&>(arguments)...)) {
    return block->FuncPtr(block, static_cast<A &&>(arguments)...);
  }
};
template <class F> Callable<F> callable(Block<F> *block) { return {block}; }

} // namespace objc

// An owner hashes as its pointer does.
#if __has_include(<bits/c++config.h>)
namespace std __attribute__((__visibility__("default"))) {
  template <class> struct hash;
}
#else
#include <functional>
#endif

template <class P> struct std::hash<objc::Strong<P>> {
  objc::size_t operator()(P object) const noexcept {
    return (objc::size_t)object;
  }
};
template <class P> struct std::hash<objc::Weak<P>> {
  objc::size_t operator()(const objc::Weak<P> &weak) const noexcept {
    return (objc::size_t)objc::load(weak).get();
  }
};

#endif
#endif
