// Without ARC, templates hold plain pointers, and the standard library can call blocks.
// FLAGS: -std=c++17
#import "Inputs/Item.h"
#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <vector>

template <class T> class Retained {
    T object;
public:
    explicit Retained(T object) : object(object) {}
    Retained(const Retained &other) : object([other.object retain]) {}
    ~Retained() { [object release]; }
    operator T() const { return object; }
    T get() const { return object; }
};
struct Releaser { void operator()(id object) const { [object release]; } };
template <class F> int twice(F function) { return function(function(1)); }

int main() {
    STEP("handles") {
        Retained<Item *> first([Item newWithTag:1]);
        std::vector<Retained<Item *>> copies(3, first);
        std::unique_ptr<Item, Releaser> unique([Item newWithTag:2]);
        printf("%lu %d %d ", (unsigned long)[first retainCount], copies[1].get().tag, [unique.get() tag]);
    }
    STEP("elements") {
        std::vector<id> objects{[[Item newWithTag:3] autorelease], [[Item newWithTag:4] autorelease]};
        std::vector<Item *> items;
        for (Item *item : objects) items.push_back(item);
        items.push_back(objects[0]);
        std::map<int, Item *> byKey{{1, objects[1]}};
        printf("%d %d ", items.back().tag, byKey[1].tag);
    }
    STEP("blocks") {
        int factor = 3;
        int (^scale)(int) = ^(int n) { return n * factor; };
        std::function<int(int)> function = scale;
        std::vector<int (^)(int)> blocks{scale};
        blocks.emplace_back(scale);
        std::vector<int> numbers{2, 3, 1};
        std::sort(numbers.begin(), numbers.end(), ^(int a, int b) { return a > b; });
        int (^converted)(int) = [factor](int n) { return n + factor; };
        printf("%d %d %d %d ", function(2), blocks[1](3), numbers[0], converted(1));
        printf("%d %d ", twice(scale), twice([](int n) { return n + 1; }));
    }
}
