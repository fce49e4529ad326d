// Each file defines the same frames under its own names, so that blocks and
// exceptions cross between native and rewritten code in both directions.
#import <objc/NSObject.h>
#include <stdio.h>

@interface Trouble : NSObject
@end
@interface WorseTrouble : Trouble
@end

typedef void (^Action)(void);

#define DEFINE_FRAMES(prefix)                                                  \
  void prefix##Throw(void) { @throw [[WorseTrouble new] autorelease]; }        \
  void prefix##Finally(Action action) {                                        \
    __block int steps = 0;                                                     \
    @try {                                                                     \
      @synchronized([Trouble class]) {                                         \
        ^{ steps++; action(); steps++; }();                                    \
      }                                                                        \
    } @finally {                                                               \
      @try {                                                                   \
        @throw [Trouble class];                                                \
      } @catch (id) {                                                          \
        printf(#prefix " finally after %d\n", steps);                          \
      }                                                                        \
    }                                                                          \
  }                                                                            \
  void prefix##Rethrow(Action action) {                                        \
    @try {                                                                     \
      action();                                                                \
    } @catch (Trouble *e) {                                                    \
      puts(#prefix " rethrows");                                               \
      @throw;                                                                  \
    }                                                                          \
  }                                                                            \
  void prefix##InHandler(Action action) {                                      \
    @try {                                                                     \
      @throw [Trouble class];                                                  \
    } @catch (id) {                                                            \
      action();                                                                \
    }                                                                          \
  }                                                                            \
  void prefix##Catch(Action action) {                                          \
    @try {                                                                     \
      action();                                                                \
    } @catch (WorseTrouble *) {                                                \
      puts(#prefix " caught worse");                                           \
    } @catch (...) {                                                           \
      puts(#prefix " caught something");                                       \
    }                                                                          \
  }

void farThrow(void), farFinally(Action), farRethrow(Action),
    farInHandler(Action), farCatch(Action);
