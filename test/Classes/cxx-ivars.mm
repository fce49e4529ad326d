// C++ objects as ivars and properties are copied exactly as often as natively.
// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#include <stdio.h>

struct Loud {
  int value = 0;
  Loud() {}
  Loud(const Loud &other) : value(other.value) { puts("copy"); }
  Loud(Loud &&other) : value(other.value) { puts("move"); }
  Loud &operator=(const Loud &other) { value = other.value; puts("assign"); return *this; }
  ~Loud() { printf("destroy %d\n", value); }
};
struct NoDefault { explicit NoDefault(int value) : value(value) {} int value; };
struct Preset { int value = 3; };
enum class Kind : char { A, B };

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

@interface Holder : NSObject {
@public
  Loud grid[2][1];
  Kind kind : 2;
  char letter;
}
@property Loud locked;
@property(nonatomic) Loud plain;
@property(nonatomic) Loud &reference;
@property Preset preset;
@property(direct) int Preset::*member;
@end

@implementation Holder
- (NoDefault)make __attribute__((objc_direct)) { return NoDefault(4); }
- (char &)letter __attribute__((objc_direct)) {
  static_assert(same<decltype(letter), char> && same<decltype((letter)), char &>);
  return letter;
}
- (void)take:(id) __attribute__((ns_consumed)) object __attribute__((objc_direct)) {}
- (void)dealloc { puts("dealloc"); }
@end

int main() {
  __attribute__((objc_precise_lifetime)) Holder *holder = [Holder new], *none = nil;
  Loud loud;
  loud.value = 1;
  holder.locked = loud;
  printf("locked %d\n", holder.locked.value);
  loud.value = 2;
  holder.plain = loud;
  printf("plain %d\n", holder.plain.value);
  loud.value = 3;
  holder.reference = loud;
  printf("reference %d\n", holder.reference.value);
  holder->grid[0][0].value = 4;
  holder->grid[1][0].value = 5;
  holder->kind = Kind::B;
  holder.member = &Preset::value;
  [holder letter] = 'x';
  printf("%d %d %c %d %d\n", holder.preset.*holder.member, int(holder->kind), holder->letter,
         [holder make].value, [none make].value);
  [none take:[Holder new]];
  puts("end");
}
