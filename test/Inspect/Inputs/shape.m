#import "shapes.h"

// No other file sees these, so the loader slides the ivars of Square.
@implementation Shape {
  double _area;
  char _colour;
}
@end
