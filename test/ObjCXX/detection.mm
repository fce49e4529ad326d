// FLAGS: -std=c++20 -fobjc-arc
// A template that asks what a type is, or has, gets Clang's answer.
#import <objc/NSObject.h>
#include <algorithm>
#include <functional>
#include <stdio.h>
#include <type_traits>
#include <vector>

template <class T, class = void> constexpr bool hasSerial = false;
template <class T> constexpr bool hasSerial<T, std::void_t<decltype(std::declval<T>()->serial)>> = true;
template <class T> auto weigh(T item, int) -> decltype(item.weight, 0) { return item.weight; }
template <class T> int weigh(T, long) { return -1; }
template <class T> concept Labelled = requires(T item) { item.label = 1; };
template <class T> concept Weighable = requires(T item) { item.weight = 1; };
template <class T> std::enable_if_t<std::is_convertible_v<T, id>, char> kind(T) { return 'o'; }
template <class T> std::enable_if_t<!std::is_convertible_v<T, id>, char> kind(T) { return '-'; }

@interface Parcel : NSObject {
@public
  int serial;
}
@property int weight;
@property(readonly) int label;
@end
@implementation Parcel
@end
struct Crate { int weight = 3; };

template <class T> const char *answers(T item) {
  if constexpr (requires { [item weight]; })
    return "answers";
  else
    return "does not answer";
}
template <class T> std::enable_if_t<std::is_class<T>::value> describe(T) { puts("functor"); }
template <class T> std::enable_if_t<!std::is_class<T>::value> describe(T) { puts("block"); }
template <class T> int weightOf(T *const &parcel) { return parcel.weight; }

struct Visitor {
  void operator()(NSObject *) const { puts("object"); }
  template <class T> void operator()(const T &) const { puts("generic"); }
};

@protocol Marked
@end
struct Base {
  virtual void take(id) { puts("base"); }
};
struct Hider : Base {
  void take(id<Marked>) { puts("no override"); }
};

int main() {
  Parcel *parcel = [Parcel new];
  parcel.weight = 12;
  printf("%d %d %d %d\n", weigh(parcel, 0), weigh(Crate(), 0), weigh(3.5, 0), weightOf(parcel));
  printf("%d %d %d %d\n", hasSerial<Parcel *>, hasSerial<NSObject *>, Weighable<Parcel *>, Labelled<Parcel *>);
  printf("%s, %s, %c%c%c\n", answers(parcel), answers(1), kind(parcel), kind([Parcel class]), kind(1));
  describe(^{});
  describe([] {});

  std::vector<NSObject *> objects{parcel};
  std::for_each(objects.begin(), objects.end(), Visitor());
  std::function<void(NSObject *)> wrapped = Visitor();
  wrapped(parcel);
  std::vector<id> ids{parcel};
  std::for_each(ids.begin(), ids.end(), [](__attribute__((annotate("x"))) Parcel *each) { printf("%d\n", each.weight); });

  Hider hider;
  static_cast<Base &>(hider).take(nil);
}
