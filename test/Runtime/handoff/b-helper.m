// FLAGS: -fobjc-arc
#import "Thing.h"

void prepare(Thing *thing) { [thing prepared]; }
