// Sends, properties, literals and ownership that depend on a template argument take each instantiation's form.
// FLAGS: -fobjc-arc -std=c++17
#import "Inputs/Item.h"
#include <string>
#include <type_traits>
#include <vector>

template <class T> T *make() { return [[T alloc] init]; }
template <class T> T *cast(id object) { return [object isKindOfClass:[T class]] ? object : nil; }
template <class T> auto sizeOf(T thing) { return thing.size; }
template <class T> auto weightOf(T thing) { return [thing weight]; }
template <class T> id boxed(T value) { return @(value); }
template <class T> const char *encoding() { return @encode(T); }
template <class T> T larger(T a, T b) { return a ? a : b; }
template <class T> void never(T thing) { [thing neverSent:@[thing]]; }
template <class T> NSString *describe(const T &value) {
    if constexpr (std::is_convertible_v<T, id>) return [value description];
    else if constexpr (std::is_arithmetic_v<T>) return [@(value) stringValue];
    else return @(value.c_str());
}
template <class... Ts> NSArray *arrayOf(Ts... each) { return @[describe(each)...]; }
template <class... Ts> int tags(Ts... each) { return ([each tag] + ...); }
template <class T, class F> void forEach(NSArray *array, F visit) { for (T *each in array) visit(each); }
template <class T> const char *name(T) { return "other"; }
template <> const char *name<NSString *>(NSString *text) { return text.UTF8String; }
template <> const char *name(Item *) { return "item"; }

template <class T> struct Holder {
    T *object = [T new];
    T *other;
    int tag;
    Holder() : other([T new]), tag([other tag] + 1) {}
    T *get() const;
    template <class U> int sum(U more) { return object.tag + [more tag]; }
    static inline NSString *kind = NSStringFromClass([T class]);
};
template <class T> T *Holder<T>::get() const { object.tag += 5; return object; }

template <class T> class Box {
    T value;
public:
    Box(T value) : value(value) {}
    T get() const { return value; }
    void set(const T &next) { value = next; }
};
template <class T> struct Traits { static constexpr int code = 0; };
template <> struct Traits<NSString *> { static constexpr int code = 1; };
template <class T = Item *> struct Defaulted { T value; };

@interface Small : Item
@end
@implementation Small
- (char)size { return 'S'; }
- (float)weight { return 0.5f; }
@end
@interface Large : Item
@end
@implementation Large
- (double)size { return 2.5; }
- (long)weight { return 1L << 40; }
@end
struct Plain { int size = 3; };
template class Box<Large *>;
template Large *larger<Large *>(Large *, Large *);

int main() {
    STEP("sends") {
        Small *small = make<Small>();
        Large *large = make<Large>();
        printf("%c %.1f %d %.1f %ld ", sizeOf(small), sizeOf(large), sizeOf(Plain()), weightOf(small), weightOf(large));
        printf("%d %d ", cast<Small>(large) == nil, cast<Item>(large) == large);
        small.tag = 1;
        large.tag = 2;
        printf("%d %d %d ", tags(small, large, small), larger<Item *>(nil, large).tag, larger(0, 7));
        forEach<Item>(@[small, large], [](auto item) { printf("%d ", item.tag); });
        auto size = [](auto thing) { return double([thing size]); };
        printf("%.1f %.1f %s %s %s ", size(small), size(large), name([@"text" lowercaseString]), name<Item *>(small), name(small));
    }
    STEP("literals") {
        printf("%s %s %s %s ", [boxed(1) objCType], [boxed(1.5) objCType], [boxed("c") UTF8String], encoding<short *>());
        printf("%s %s ", encoding<id>(), [arrayOf(1, std::string("two"), @"three") componentsJoinedByString:@"-"].UTF8String);
    }
    STEP("members") {
        Holder<Small> small;
        Holder<Large> large;
        int tag = small.get().tag;
        printf("%d %d %d %s ", tag, large.tag, large.sum(small.get()), Holder<Large>::kind.UTF8String);
    }
    STEP("arguments") {
        Box box([Item newWithTag:3]);
        Box<int> number(4);
        Defaulted<> defaulted{box.get()};
        box.set([Item newWithTag:5]);
        printf("%d %d %d ", number.get(), defaulted.value.tag, Traits<NSString *>::code + Traits<id>::code);
    }
}
