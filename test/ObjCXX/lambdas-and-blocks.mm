// Lambdas own what they capture, hold blocks, become blocks, and nest with them.
// FLAGS: -fobjc-arc -std=c++17
#import "Inputs/Item.h"
#include <algorithm>
#include <functional>
#include <vector>

static std::function<int()> implicitly(Item *item) { return [=] { return item.tag; }; }
static std::function<int()> explicitly(Item *item) { return [item] { return [item tag]; }; }
static int apply(int (^block)(int), int value) { return block(value); }

template <class T> struct Signal {
    std::vector<std::function<void(T)>> slots;
    void (^last)(T);
    void connect(std::function<void(T)> slot) { slots.push_back(slot); }
    void emit(T value) { for (auto &slot : slots) slot(value); if (last) last(value); }
};
template <class R, class A> R through(R (^block)(A), A argument) { R result = block(argument); return result; }

@interface Owner : Item
@end
@implementation Owner { int _count; }
- (std::function<int()>)counter { return [self] { return ++_count + self.tag; }; }
- (std::function<int()>)watcher { __weak Owner *weak = self; return [weak] { return weak.tag; }; }
- (int)sum:(const std::vector<int> &)numbers {
    std::for_each(numbers.begin(), numbers.end(), [&](int n) { _count += n + [super tag]; });
    return _count;
}
@end

struct Widget {
    int base = 100;
    int nested(int a) {
        __block int calls = 0;
        return ^(int b) { calls++; return [=](int c) { return ^{ return base + a + b + c; }(); }(3); }(20) + calls;
    }
};

int main() {
    STEP("captures") {
        auto first = implicitly([Item newWithTag:1]), second = explicitly([Item newWithTag:2]);
        auto third = [item = [Item newWithTag:3]]() mutable { int tag = item.tag; item = nil; return tag; };
        printf("%d %d ", first(), second());
        printf("%d ", third());
    }
    STEP("self") {
        Owner *owner = [Owner newWithTag:4];
        auto counter = [owner counter], watcher = [owner watcher];
        printf("%d ", [owner sum:{1, 2}]);
        owner = nil;
        printf("%d %d ", counter(), watcher());
        counter = nullptr;
        printf("%d ", watcher());
    }
    STEP("to blocks") {
        Item *item = [Item newWithTag:5];
        auto named = [item](int n) { return n * item.tag; };
        int (^stored)(int) = named;
        id (^getter)(void) = [=]() -> id { return item; };
        item = nil;
        printf("%d %d %d ", apply([](int n) { return n + 1; }, 1), stored(2), [getter() tag]);
    }
    STEP("from blocks") {
        std::function<int(Item *)> function;
        std::function<Item *()> empty = (Item *(^)(void))^{ return [Item newWithTag:0]; };
        {
            Item *item = [Item newWithTag:6];
            function = ^(Item *other) { return item.tag + other.tag; };
        }
        std::vector<int> numbers{2, 3, 1};
        std::sort(numbers.begin(), numbers.end(), ^(int a, int b) { return a > b; });
        printf("%d %d %d ", function(nil), numbers[0], bool(empty));
    }
    STEP("signatures") {
        Signal<Item *> signal;
        std::function<void(Item *)> slot = [](Item *item) { printf("%d ", item.tag); };
        signal.connect(slot);
        signal.last = ^(Item *item) { printf("last %d ", item.tag); };
        signal.emit([Item newWithTag:7]);
        printf("%s %d ", through(^(NSString *text) { return text.uppercaseString; }, (NSString *)@"a").UTF8String, through(^(int n) { return -n; }, 1));
    }
    STEP("nested") {
        auto pick = [](bool first) { if (first) return [@"one" lowercaseString]; return [@"TWO" lowercaseString]; };
        printf("%d %s ", Widget().nested(4000), pick(false).UTF8String);
    }
}
