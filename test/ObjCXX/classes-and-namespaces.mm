// Objective-C inside C++ classes and namespaces, and overloads that only Objective-C can tell apart.
// FLAGS: -fobjc-arc -std=c++17
#import "Inputs/Item.h"
#include <initializer_list>

@protocol Left
@end
@protocol Right
@end
@interface Both : Item <Left>
@end
@implementation Both
@end

namespace shapes {
const char *side(id) { return "any"; }
const char *side(id<Left>);
const char *side(id<Right>) { return "right"; }
const char *holds(NSArray<NSString *> *) { return "strings"; }
const char *holds(NSArray<NSNumber *> *) { return "numbers"; }
NSString *const prefix = @"shape";
NSString *label = [prefix stringByAppendingString:@"s"];
int (^twice)(int) = ^(int n) { return 2 * n; };
} // namespace shapes
const char *shapes::side(id<Left>) { return "left"; }
template <class T> const char *sideOf(T object) { return shapes::side(object); }

struct Visitor {
    virtual ~Visitor() = default;
    virtual int visit(id<Left>) { return 1; }
    virtual int visit(id<Right>) { return 2; }
    virtual Item *make() const = 0;
    int both(id object) { return visit((id<Left>)object) * 10 + visit((id<Right>)object); }
};
struct RightVisitor : Visitor {
    int visit(id<Right>) override { return 3; }
    Item *make() const override { return [Item newWithTag:1]; }
};

class Handle {
public:
    explicit Handle(Item *item = [Item newWithTag:2], void (^done)(int) = nil) : item(item), watcher(item), done(done) {}
    Handle(Handle &&) = default;
    Handle &operator=(const Handle &) = default;
    ~Handle() { if (done) done(item.tag); }
    operator Item *() const { return item; }
    Item *__strong &slot() { return item; }
    Item *operator[](int) const { return watcher; }
    friend bool operator==(const Handle &handle, Item *other) { return [handle.item isEqual:other]; }
    auto name() const { return names[0]; }
    static Item *shared;

private:
    Item *item;
    __weak Item *watcher;
    void (^done)(int);
    NSArray<NSString *> *names = @[ @"first" ];
};
Item *Handle::shared = nil;

static void replace(Item *__strong &slot, Item *const &with) { slot = with; }
struct Pair { Item *first; id second; };

int main() {
    STEP("overloads") {
        id any = nil;
        id<Left> left = nil;
        id<Right> right = nil;
        const char *(*pointer)(id<Right>) = shapes::side;
        NSArray<NSNumber *> *numbers = @[];
        printf("%s %s %s %s ", shapes::side(any), shapes::side(left), pointer(nil), shapes::holds(numbers));
        printf("%s ", sideOf(right));
        RightVisitor visitor;
        printf("%d %d ", visitor.both(nil), static_cast<Visitor &>(visitor).make().tag);
    }
    STEP("members") {
        Handle first;
        Handle second([Item newWithTag:3], ^(int tag) { printf("done %d ", tag); });
        Item *item = second;
        printf("%d %d %d %s ", [first tag], first[0].tag, second == item, first.name().UTF8String);
        replace(first.slot(), [Item newWithTag:4]);
        Handle::shared = first;
        printf("%d ", Handle::shared.tag);
        Handle::shared = nil;
    }
    STEP("namespaces") {
        auto [item, other] = Pair{[Item newWithTag:5], shapes::label};
        printf("%d %s %d ", item.tag, [other UTF8String], shapes::twice(4));
        if (auto *text = static_cast<NSString *>(other); text.length > 1)
            for (Item *each : {item, [Item newWithTag:6]})
                printf("%d ", each.tag);
    }
}

// A selector may hold a keyword of C++.
@interface Stencil : Item
@end
@implementation Stencil
- (int)fill:(int)n template:(int)more { return n + more; }
@end
