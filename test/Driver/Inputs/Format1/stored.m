#import <Foundation/Foundation.h>

@interface Keeper : NSObject
@property(copy) NSString *name;
@property(weak) Keeper *mentor;
@end
@implementation Keeper
- (void)dealloc { printf("%s leaves\n", _name.UTF8String); }
@end

int main(void) {
  @autoreleasepool {
    Keeper *keeper = [[Keeper alloc] init];
    keeper.name = @"Ada";
    keeper.mentor = keeper;
    __block int meals = 0;
    void (^feed)(int) = ^(int count) { meals += count; };
    for (NSNumber *count in @[ @1, @2 ])
      feed(count.intValue);
    @try {
      @synchronized(keeper) { @throw keeper.mentor; }
    } @catch (Keeper *caught) {
      printf("%s served %d meals\n", caught.name.UTF8String, meals);
    }
  }
}
