#import "Layer.h"

NSString *const kCATransactionAnimationDuration = @"animationDuration";
NSString *const kCATransactionDisableActions = @"disableActions";
NSString *const kCATransactionAnimationTimingFunction =
    @"animationTimingFunction";
NSString *const kCATransactionCompletionBlock = @"completionBlock";

/// Its transaction and its animations own it. The last to let go runs the
/// block.
@interface _CACompletion : NSObject
@property(nonatomic, copy) void (^block)(void);
@end

@implementation _CACompletion
- (void)dealloc {
  if (_block)
    performLater(_block);
}
@end

static NSString *const StackKey = @"CATransactionStack";

/// The values of this thread's open transactions, after those of its implicit
/// one. Nil while it has none.
static NSMutableArray<NSMutableDictionary *> *openTransactions(void) {
  return NSThread.currentThread.threadDictionary[StackKey];
}

static NSMutableArray<NSMutableDictionary *> *ensureTransaction(void) {
  if (!openTransactions()) {
    NSThread.currentThread.threadDictionary[StackKey] =
        [NSMutableArray arrayWithObject:[NSMutableDictionary new]];
    [NSRunLoop.currentRunLoop performInModes:@[ NSRunLoopCommonModes ]
                                       block:^{
                                         [CATransaction flush];
                                       }];
  }
  return openTransactions();
}

NSArray *pendingCompletions(void) {
  NSMutableArray *completions = [NSMutableArray new];
  for (NSDictionary *values in openTransactions())
    if (values[kCATransactionCompletionBlock])
      [completions addObject:values[kCATransactionCompletionBlock]];
  return completions;
}

@implementation CATransaction
+ (void)begin {
  [ensureTransaction() addObject:[NSMutableDictionary new]];
}

+ (void)commit {
  if (openTransactions().count > 1)
    [openTransactions() removeLastObject];
}

+ (void)flush {
  if (openTransactions().count > 1)
    return;
  NSThread.currentThread.threadDictionary[StackKey] = nil;
  if (NSThread.isMainThread)
    commitLayers();
}

+ (id)valueForKey:(NSString *)key {
  if ([key isEqual:kCATransactionCompletionBlock])
    return [openTransactions().lastObject[key] block];
  for (NSDictionary *values in openTransactions().reverseObjectEnumerator)
    if (values[key])
      return values[key];
  return nil;
}

+ (void)setValue:(id)value forKey:(NSString *)key {
  if (value && [key isEqual:kCATransactionCompletionBlock]) {
    _CACompletion *completion = [_CACompletion new];
    completion.block = value;
    value = completion;
  }
  ensureTransaction().lastObject[key] = value;
}

+ (CFTimeInterval)animationDuration {
  return
      [[self valueForKey:kCATransactionAnimationDuration] ?: @0.25 doubleValue];
}
+ (void)setAnimationDuration:(CFTimeInterval)duration {
  [self setValue:@(duration) forKey:kCATransactionAnimationDuration];
}
+ (BOOL)disableActions {
  return [[self valueForKey:kCATransactionDisableActions] boolValue];
}
+ (void)setDisableActions:(BOOL)disables {
  [self setValue:@(disables) forKey:kCATransactionDisableActions];
}
+ (CAMediaTimingFunction *)animationTimingFunction {
  return [self valueForKey:kCATransactionAnimationTimingFunction];
}
+ (void)setAnimationTimingFunction:(CAMediaTimingFunction *)function {
  [self setValue:function forKey:kCATransactionAnimationTimingFunction];
}
+ (void (^)(void))completionBlock {
  return [self valueForKey:kCATransactionCompletionBlock];
}
+ (void)setCompletionBlock:(void (^)(void))block {
  [self setValue:block forKey:kCATransactionCompletionBlock];
}
@end
