#import <Foundation/Foundation.h>

@interface Thing : NSObject
+ (Thing *)thing;
/// Returns self, and so hands nothing over.
- (Thing *)prepared;
@end

void prepare(Thing *thing);
void useManually(void);
