#import <objc/NSObject.h>

@interface Shape : NSObject {
  char _sides;
}
@end

@interface Square : Shape {
  char _corner;
  short _edge;
}
@end
