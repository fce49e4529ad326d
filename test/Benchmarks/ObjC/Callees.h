// What the rows call. It is in other files, so that no call is inlined.
#import <Foundation/Foundation.h>

@interface Shape : NSObject
+ (long)one;
- (long)one;
@end

/// One of four subclasses.
Class kindOfShape(int kind);
Class shapeThatCallsSuper(void);
long oneIfPresent(id object);
void fail(void);

#ifdef __clang__
@interface Node : NSObject
+ (instancetype)treeOfDepth:(int)depth;
- (long)size;
@end

long copyAndCall(long (^block)(void));
#endif
