// NSBlockOperation and NSInvocationOperation.

#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSMethodSignature.h>
#import <Foundation/NSOperation.h>
#import <Foundation/NSValue.h>
#include <string.h>

NSExceptionName const NSInvocationOperationVoidResultException =
    @"NSInvocationOperationVoidResultException";
NSExceptionName const NSInvocationOperationCancelledException =
    @"NSInvocationOperationCancelledException";

@implementation NSBlockOperation {
  NSMutableArray<void (^)(void)> *_blocks;
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block {
  NSBlockOperation *operation = [self new];
  [operation addExecutionBlock:block];
  return operation;
}

- (instancetype)init {
  if ((self = [super init]))
    _blocks = [NSMutableArray new];
  return self;
}

- (void)addExecutionBlock:(void (^)(void))block {
  requireArgument(self, _cmd, block, "block");
  if (self.isExecuting || self.isFinished)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"blocks cannot be added after the operation has started "
                  @"executing or finished");
  @synchronized(_blocks) {
    [_blocks addObject:[block copy]];
  }
}

- (NSArray *)executionBlocks {
  @synchronized(_blocks) {
    return [_blocks copy];
  }
}

- (void)main {
  NSArray<void (^)(void)> *blocks = self.executionBlocks;
  dispatch_group_t others = blocks.count > 1 ? dispatch_group_create() : nil;
  for (NSUInteger i = 1; i < blocks.count; i++)
    dispatch_group_async(others, dispatch_get_global_queue(qos_class_self(), 0),
                         blocks[i]);
  if (blocks.count)
    blocks[0]();
  if (others)
    dispatch_group_wait(others, DISPATCH_TIME_FOREVER);
}

@end

@implementation NSInvocationOperation {
  id _exception;
}

- (instancetype)init {
  NSInvocation *missing = nil;
  return [self initWithInvocation:missing];
}

- (instancetype)initWithTarget:(id)target
                      selector:(SEL)selector
                        object:(id)object {
  NSMethodSignature *signature = [target methodSignatureForSelector:selector];
  if (!signature)
    return nil;
  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = target;
  invocation.selector = selector;
  if (signature.numberOfArguments > 2)
    [invocation setArgument:&object atIndex:2];
  return [self initWithInvocation:invocation];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
  requireArgument(self, _cmd, invocation, "invocation");
  if ((self = [super init])) {
    _invocation = invocation;
    [invocation retainArguments];
  }
  return self;
}

- (void)main {
  @try {
    [_invocation invoke];
  } @catch (id exception) {
    _exception = exception;
  }
}

- (id)result {
  if (self.isCancelled)
    raiseInMethod(NSInvocationOperationCancelledException, self, _cmd,
                  @"the operation was cancelled");
  if (!self.isFinished)
    return nil;
  if (_exception)
    @throw _exception;
  NSMethodSignature *signature = _invocation.methodSignature;
  const char *type = signature.methodReturnType;
  type += strspn(type, "rnNoORV");
  if (*type == 'v')
    raiseInMethod(NSInvocationOperationVoidResultException, self, _cmd,
                  @"the method has no result");
  NSMutableData *bytes =
      [NSMutableData dataWithLength:signature.methodReturnLength];
  [_invocation getReturnValue:bytes.mutableBytes];
  if (*type == '@' || *type == '#')
    return (__bridge id) * (void *const *)bytes.bytes;
  return [NSValue valueWithBytes:bytes.bytes objCType:type];
}

@end
