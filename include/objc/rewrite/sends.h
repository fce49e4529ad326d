// Sending messages. A send casts a messenger to the method's type and calls it;
// the messenger finds the method and jumps to it with the arguments untouched.

#ifndef OBJC_REWRITE_SENDS_H
#define OBJC_REWRITE_SENDS_H

#include <objc/rewrite/arc.h>
#include <objc/rewrite/base.h>

extern "C" {
OBJC_HOT void objc_msgSend(void);
void objc_msgSend_stret(void);
void objc_msgSend_fpret(void);
void objc_msgSend_fp2ret(void);
void objc_msgSendSuper2(void);
void objc_msgSendSuper2_stret(void);

OBJC_HOT id objc_alloc(Class cls);
id objc_allocWithZone(Class cls);
OBJC_HOT id objc_alloc_init(Class cls);
id objc_retainAutorelease(id obj);
Class objc_lookUpClass(const char *name);
void objc_enumerationMutation(id collection);
}

/// Variables that are filled in when their file is loaded. A selector starts
/// as its name, and the runtime replaces that by the one SEL for the name.
#define OBJC_REFERENCE_IN(name)                                                \
  static __attribute__((__used__, __retain__, __section__(name)))
#define OBJC_SELECTOR_REF OBJC_REFERENCE_IN("objc_selrefs")
#define OBJC_CLASS_REF OBJC_REFERENCE_IN("objc_classrefs")
#define OBJC_PROTOCOL_REF OBJC_REFERENCE_IN("objc_protorefs")

#define OBJC_SEND_INLINE                                                       \
  __attribute__((__always_inline__, __artificial__)) inline

namespace objc {

/// The receiver of a send to `super`, laid out as `struct objc_super`.
struct Super {
  id receiver;
  /// The search starts at this class's superclass.
  Class current_class;

  OBJC_SEND_INLINE operator Super *() { return this; }
};

namespace detail {

/// Has a destructor so that it is returned in memory, whatever its size.
template <size_t Size> struct Zeros {
  char bytes[Size];
  ~Zeros() {}
};

/// Returns a `Result` of zero bytes, and runs none of its constructors.
template <class Result> static auto zeroResult() {
  if constexpr (__is_trivially_constructible(Result, Result &&)) {
    union Either {
      char bytes[sizeof(Result)];
      Result result;
    } zeros{};
    return objc::move(zeros.result);
  } else {
    return Zeros<sizeof(Result)>{};
  }
}

} // namespace detail

/// A messenger cannot zero a result in memory, since it does not know the size.
/// For nil, this gives a function that does.
template <class Result, class Messenger>
OBJC_SEND_INLINE Messenger unless_nil(id receiver, Messenger messenger) {
  if (!receiver)
    messenger = (Messenger)(void (*)())detail::zeroResult<Result>;
  // The optimiser must not see a function called by another type than its own.
  __asm__("" : "+r"(messenger));
  return messenger;
}

/// A message to nil runs no method that could release its consumed arguments.
template <class... Consumed>
OBJC_SEND_INLINE void release_if_nil(id receiver, Consumed... arguments) {
  if (!receiver)
    (objc_release((id)arguments), ...);
}

/// Under ARC, `[super init]` and `[self init]` take the reference in `self`,
/// and their result takes its place. Optimised, so does `return self`.
template <class Self> OBJC_SEND_INLINE Self hand_over(Self &self) {
  Self object = self;
  self = nullptr;
  return object;
}
template <class Self, class Result>
OBJC_SEND_INLINE Result replace_self(Self &self, Result result) {
  self = (Self)result;
  return result;
}

/// The objects of a `for...in` loop, which the collection hands out in batches.
template <class Element, class Collection = id> class fast_enumeration {
public:
  fast_enumeration(Collection collection, SEL countByEnumerating)
      : collection(objc::move(collection)), selector(countByEnumerating) {}
  fast_enumeration(const fast_enumeration &) = delete;

  /// The next object, or nil once `done`.
  Element next() {
    if (index == count && !fetch())
      return nullptr;
    if (*state.mutationsPtr != mutations)
      objc_enumerationMutation(collection);
    return (Element)state.itemsPtr[index++];
  }
  bool done() const { return count == 0; }

  struct End {};
  struct Iterator {
    fast_enumeration &all;
    Element current;

    Element operator*() const { return current; }
    void operator++() { current = all.next(); }
    bool operator!=(End) const { return !all.done(); }
  };
  Iterator begin() { return {*this, next()}; }
  End end() { return {}; }

private:
  bool fetch() {
    bool isFirst = count == 0;
    index = 0;
    count = OBJC_TYPED(
        (unsigned long (*)(id, SEL, void *, id *, unsigned long))objc_msgSend)(
        collection, selector, &state, batch, BatchSize);
    if (isFirst && count)
      mutations = *state.mutationsPtr;
    return count;
  }

  static constexpr unsigned long BatchSize = 16;

  Collection collection;
  SEL selector;
  unsigned long index = 0, count = 0, mutations = 0;
  /// An NSFastEnumerationState.
  struct {
    unsigned long state;
    id *itemsPtr;
    unsigned long *mutationsPtr;
    unsigned long extra[5];
  } state = {};
  id batch[BatchSize];
};

} // namespace objc

#endif
