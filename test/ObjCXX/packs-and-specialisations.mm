// Packs that are taken apart, explicit specialisations, and variables of templates.
// FLAGS: -fobjc-arc -std=c++17
#import "Inputs/Item.h"

template <class... Ts> void report(Ts... each) { printf("%d %d ", [each tag]...); }
template <class... Ts> NSDictionary *squares(Ts... n) { return @{@(n) : @(n * n)...}; }
template <class... Ts> auto later(Ts... each) { return ^{ return (each.tag + ...); }; }

template <class T> T pick(T first, T) { return first; }
template <> Item *pick(Item *, Item *second) { return second; }

template <class T> struct Named { static NSString *name; };
template <class T> NSString *Named<T>::name = NSStringFromClass([T class]);
template <class T> Class classOf = [T class];

int main() {
    STEP("packs") {
        Item *one = [Item newWithTag:1], *two = [Item newWithTag:2];
        report(one, two);
        printf("%.2f %d ", [squares(3, 1.5)[@1.5] doubleValue], later(one, two)());
    }
    STEP("specialisations") {
        Item *three = [Item newWithTag:3];
        printf("%d %d ", pick(7, 8), pick<Item *>(nil, three).tag);
    }
    STEP("variables") {
        printf("%s %s ", Named<Item>::name.UTF8String, Named<NSObject>::name.UTF8String);
        printf("%d ", classOf<Item> != classOf<NSObject>);
    }
}
