#import "Shapes.h"

@implementation Shape {
  long hidden[3];
}
+ (void)load { puts("load Shape"); }
+ (void)initialize { printf("initialize %s\n", class_getName(self)); }
+ (const char *)family { return class_getName(self); }
- (instancetype)init {
  hidden[0] = hidden[2] = -1;
  return [super init];
}
- (const char *)name { return hidden[0] + hidden[2] == -2 ? "shape" : "overwritten"; }
- (int)scaled:(int)factor {
  if (factor < 0)
    @throw self;
  printf("%s\n", sel_getName(_cmd));
  return corners * factor;
}
- (void)dealloc {
  [_partner release];
  [super dealloc];
}
@end
