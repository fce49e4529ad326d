#import "App.h"
#import "Control/Control.h"
#import "Gesture/Gesture.h"
#include <unistd.h>

/// How long an app runs on when its script has ended.
static const NSTimeInterval Moment = 1;
/// A command waits for layout and transitions, but some apps never finish them.
enum { MaximumTurnsToSettle = 100 };

static const char Usage[] =
    "commands: tap [X Y | TITLE], double-tap X Y, press X Y [SECONDS],\n"
    "  drag X Y X Y [SECONDS], swipe left|right|up|down, pinch X Y SCALE,\n"
    "  rotate X Y DEGREES, select [SECTION] ROW, delete [SECTION] ROW,\n"
    "  scroll POINTS [SECONDS], slide VALUE, type TEXT, return, backspace,\n"
    "  back, shake, wait SECONDS, tree, background, foreground,\n"
    "  memory-warning, quit\n";

typedef NSArray<NSString *> *Words;

static NSMutableArray<NSString *> *commands;
static BOOL readsInput;
/// The parts of the present command that have yet to run.
static int partsLeft;

/// Splits at any of the separators that is outside quotes.
static NSArray<NSString *> *split(NSString *text, NSString *separators) {
  NSString *pattern =
      [NSString stringWithFormat:@"(?:\"[^\"]*\"|[^%@])+", separators];
  NSMutableArray *parts = [NSMutableArray new];
  for (NSTextCheckingResult *match in
       [[NSRegularExpression regularExpressionWithPattern:pattern
                                                  options:0
                                                    error:NULL]
           matchesInString:text
                   options:0
                     range:NSMakeRange(0, text.length)])
    [parts addObject:[text substringWithRange:match.range]];
  return parts;
}

static void addCommands(NSString *script) {
  [commands addObjectsFromArray:split(script, @";\\r\\n")];
}

static NSString *unquoted(Words words) {
  NSString *text = [words componentsJoinedByString:@" "];
  BOOL isQuoted =
      text.length > 1 && [text hasPrefix:@"\""] && [text hasSuffix:@"\""];
  return isQuoted ? [text substringWithRange:NSMakeRange(1, text.length - 2)]
                  : text;
}

enum { MostNumbers = 5 };

/// Gives how many numbers the words are, or -1 if they are other or more.
static int readNumbers(Words words, double numbers[MostNumbers]) {
  if (words.count > MostNumbers)
    return -1;
  for (NSUInteger i = 0; i < words.count; i++) {
    NSScanner *scanner = [NSScanner scannerWithString:words[i]];
    if (![scanner scanDouble:numbers + i] || !scanner.isAtEnd ||
        !(fabs(numbers[i]) < 1e9))
      return -1;
  }
  return (int)words.count;
}

static NSString *const Unknown =
    @"that is no command, or its arguments are wrong";

static NSString *performPlain(NSString *name) {
  UIApplication *application = UIApplication.sharedApplication;
  if ([name isEqual:@"tap"])
    return tapPoint(currentKeyWindow().center, 1);
  if ([name isEqual:@"back"])
    return goBack();
  if ([name isEqual:@"return"])
    return pressReturn();
  if ([name isEqual:@"backspace"])
    return pressBackspace();
  if ([name isEqual:@"shake"])
    return shakeDevice();
  if ([name isEqual:@"quit"])
    [application _terminate];
  if ([name isEqual:@"tree"])
    printViewTree();
  else if ([name isEqual:@"background"])
    [application _enterBackground];
  else if ([name isEqual:@"foreground"])
    [application _enterForeground];
  else if ([name isEqual:@"memory-warning"])
    [application _warnOfMemory];
  else
    return Unknown;
  return nil;
}

static NSString *swipe(NSString *direction) {
  static const CGFloat Distance = 150;
  NSUInteger index =
      [@[ @"left", @"up", @"right", @"down" ] indexOfObject:direction];
  if (index == NSNotFound)
    return Unknown;
  CGPoint from = currentKeyWindow().center, to = from;
  *(index % 2 ? &to.y : &to.x) += index < 2 ? -Distance : Distance;
  return dragFinger(from, to, 0);
}

static NSString *performGesture(NSString *name, const double *numbers,
                                int count) {
  static const NSTimeInterval LongPress = 0.6;
  CGPoint point = {numbers[0], numbers[1]};
  if ([name isEqual:@"double-tap"] && count == 2)
    return tapPoint(point, 2);
  if ([name isEqual:@"press"] && (count == 2 || count == 3) && numbers[2] >= 0)
    return dragFinger(point, point, count == 3 ? numbers[2] : LongPress);
  if ([name isEqual:@"drag"] && count >= 4 && numbers[4] >= 0)
    return dragFinger(point, CGPointMake(numbers[2], numbers[3]), numbers[4]);
  if ([name isEqual:@"pinch"] && count == 3 && numbers[2] > 0)
    return twistFingers(point, numbers[2], 0);
  if ([name isEqual:@"rotate"] && count == 3 && fabs(numbers[2]) <= 360)
    return twistFingers(point, 1, numbers[2] * M_PI / 180);
  return Unknown;
}

/// Gives nil, or what went wrong.
static NSString *perform(NSString *name, Words arguments) {
  if (!arguments.count)
    return performPlain(name);
  double numbers[MostNumbers] = {0};
  int count = readNumbers(arguments, numbers);
  BOOL areFew = count == 1 || count == 2;
  if ([name isEqual:@"tap"])
    return count == 2 ? tapPoint(CGPointMake(numbers[0], numbers[1]), 1)
                      : tapTitle(unquoted(arguments));
  if ([name isEqual:@"type"])
    return typeText(unquoted(arguments));
  if ([name isEqual:@"swipe"])
    return swipe(unquoted(arguments));
  if (([name isEqual:@"select"] || [name isEqual:@"delete"]) && areFew)
    return ([name isEqual:@"select"] ? selectCell : deleteCell)([NSIndexPath
        indexPathForRow:(NSInteger)numbers[count - 1]
              inSection:count == 2 ? (NSInteger)numbers[0] : 0]);
  if ([name isEqual:@"scroll"] && areFew && numbers[1] >= 0)
    return scrollBy(numbers[0], numbers[1]);
  if ([name isEqual:@"slide"] && count == 1)
    return slideTo(numbers[0]);
  if (![name isEqual:@"wait"] || count != 1 || numbers[0] < 0)
    return performGesture(name, numbers, count);
  continueAfter(numbers[0], nil);
  return nil;
}

static void step(void);

static void stepWhenSettled(int turns) {
  performLater(^{
    if (gesturesArePending())
      performAfter(0.02, ^{
        stepWhenSettled(turns);
      });
    else if (hasPendingWork() && turns < MaximumTurnsToSettle)
      stepWhenSettled(turns + 1);
    else
      step();
  });
}

void continueAfter(NSTimeInterval seconds, void (^rest)(void)) {
  partsLeft++;
  // A scroll goes on only when the run loop has changed its mode.
  performInModeAfter(
      seconds, isScrolling() ? UITrackingRunLoopMode : NSRunLoopCommonModes, ^{
        if (rest)
          rest();
        if (!--partsLeft)
          performInModeAfter(0, NSDefaultRunLoopMode, ^{
            stepWhenSettled(0);
          });
      });
}

/// Reads on another thread, so that the app goes on running.
static void readLine(void) {
  if (isatty(STDIN_FILENO))
    fputs("app> ", stderr);
  [NSThread detachNewThreadWithBlock:^{
    char *line = NULL;
    size_t capacity = 0;
    BOOL hasEnded = getline(&line, &capacity, stdin) < 0;
    // Text that is not UTF-8 becomes a command that is refused.
    NSString *text = hasEnded ? @"" : @(line) ?: @"(a line that is not UTF-8)";
    free(line);
    performLater(^{
      readsInput = !hasEnded;
      addCommands([text stringByReplacingOccurrencesOfString:@"\uFEFF"
                                                  withString:@""]);
      stepWhenSettled(0);
    });
  }];
}

static void step(void) {
  NSString *command = commands.firstObject;
  if (!command) {
    if (readsInput)
      readLine();
    else
      performAfter(Moment, ^{
        [UIApplication.sharedApplication _terminate];
      });
    return;
  }
  [commands removeObjectAtIndex:0];
  Words words = split(command, @"\\s");
  NSString *error =
      words.count
          ? perform(words[0],
                    [words subarrayWithRange:NSMakeRange(1, words.count - 1)])
          : nil;
  if (error) {
    fprintf(stderr, "UIKit: error: %s: %s\n%s",
            [words componentsJoinedByString:@" "].UTF8String, error.UTF8String,
            error == Unknown ? Usage : "");
    if (!readsInput || !isatty(STDIN_FILENO))
      exit(2);
  }
  if (!partsLeft)
    stepWhenSettled(0);
}

void startScript(void) {
  NSString *script = NSProcessInfo.processInfo.environment[@"OBJC_APP_SCRIPT"];
  commands = [NSMutableArray new];
  readsInput = [script isEqual:@"-"];
  if (script && !readsInput)
    addCommands(script);
  if (!script && awaitsTaps())
    fputs("UIKit: note: this app answers touches; run it with "
          "OBJC_APP_SCRIPT=tap, or =- to type commands\n",
          stderr);
  stepWhenSettled(0);
}
