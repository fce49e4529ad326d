#import "Animal.h"

@implementation Animal
@end
