#import <Foundation/Foundation.h>

@interface Animal : NSObject
@property (copy) NSString *name;
@end

@interface Animal (Sound)
- (NSString *)sound;
@end
