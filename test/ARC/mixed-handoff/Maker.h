#import <objc/NSObject.h>

extern int live;

@interface Maker : NSObject
+ (id)method;
+ (id)direct __attribute__((objc_direct));
+ (id)failing:(Maker **)error;
@property(nonatomic) id stored;
@end

id function(void);
id (^block(void))(void);
