// FLAGS: -fobjc-arc -Wno-unqualified-std-cast-call
#import <Foundation/Foundation.h>
#include <new>
#include <stdio.h>
#include <utility>
using namespace std;

@interface Noisy : NSObject
@end
@implementation Noisy
- (void)dealloc { puts("dealloc"); }
@end

typedef int (^Source)(void);
Source global;

constexpr auto greeting = @"hello";
struct Names {
  static constexpr auto first = @"first";
};

// The block names a class whose argument is declared only after the template.
template <class T> struct Holder {
  T value;
  Source reader() { return ^{ T copy = value; return copy.number; }; }
};
struct Late { int number; };
template struct Holder<Late>;

template <int N> int lengthPlus(NSString *s) { return (int)s.length + N; }
template int lengthPlus<1>(NSString *);

int main() {
  global = [] { return 1; };
  Source cast = (Source)[] { return 2; };
  Source chosen = global ? cast : (Source)[] { return 3; };
  printf("%d %d %d\n", global(), cast(), chosen());

  // A block in a lambda shares what the lambda captured by reference.
  int shared = 0;
  [&shared] { ^{ shared = 7; }(); }();
  printf("%d\n", shared);

  Holder<Late> holder{{4}};
  printf("%d\n", holder.reader()());
  printf("%d %d\n", lengthPlus<1>(greeting), lengthPlus<2>(Names::first));

  id from = [Noisy new];
  id to = move(from);
  printf("%d\n", from == nil);
  alignas(id) char room[sizeof(id)];
  __strong id *slot = new (room) id(to);
  to = nil;
  puts("before");
  slot->~id();
  puts("after");
}
