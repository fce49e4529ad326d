// An object that reports its own deallocation.
#import <Foundation/Foundation.h>
#include <cstdio>

@interface Item : NSObject
@property (nonatomic) int tag;
+ (instancetype)newWithTag:(int)tag;
@end
@implementation Item
+ (instancetype)newWithTag:(int)tag { Item *item = [self new]; item.tag = tag; return item; }
- (void)dealloc {
    printf("~%d ", _tag);
#if !__has_feature(objc_arc)
    [super dealloc];
#endif
}
@end

#define STEP(name) for (bool once = printf(name ": "); once; once = false, puts(".")) @autoreleasepool
