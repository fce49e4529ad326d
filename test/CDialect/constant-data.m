// FLAGS: -fobjc-arc
// A static has its value before +load runs, and keeps what +load gives it.
#import <Foundation/Foundation.h>

typedef struct { double x, y; const char *name; } Spot;
static NSString *const kDefault = @"default";
static const Spot kSpots[] = {{1, 2, "near"}, {3.5, -4, "far"}};
static const double kScale = 1.5;
static int numbers[4];
static int *const kSecond = &numbers[1];

static NSString *current = kDefault;
static NSString *both[] = {kDefault, @"other"};
static Spot spot = kSpots[1];
static double twice = kScale * 2, height = kSpots[1].y, endless = 1.0 / 0.0;
static int *second = kSecond;

static void show(void) {
  printf("%s %s %s %g %g %g %g %td\n", current.UTF8String, both[0].UTF8String, spot.name, spot.x,
         twice, height, endless, second - numbers);
}

@interface Early : NSObject
@end
@implementation Early
+ (void)load {
  show();
  current = both[0] = @"loaded";
  spot.x = twice = height = endless = 9;
  second++;
}
@end

int main(void) { show(); }
