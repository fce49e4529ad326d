#import "Invocation/Signature.h"
#import "Support/Raise.h"
#import <Foundation/NSData.h>
#import <Foundation/NSInvocation.h>
#include <cstring>
#import <objc/message.h>
#import <objc/objc-internal.h>

using namespace foundation;

/// Inside, the result has index -1, as it does on Apple's systems.
@implementation NSInvocation {
  const CallLayout *_layout;
  std::optional<CallFrame> _frame;
  /// What keeps each value alive, at its index plus one. Empty until
  /// -retainArguments.
  std::vector<id> _owners;
}

static const Slot &slotAt(NSInvocation *self, SEL method, NSInteger index) {
  NSInteger count = self->_layout->argumentCount();
  if (index < -1 || index >= count)
    raiseInMethod(NSInvalidArgumentException, self, method,
                  @"index (%ld) out of bounds [-1, %ld]", index, count - 1);
  return index < 0 ? self->_layout->result() : self->_layout->argument(index);
}

/// Replaces the pointer in a slot with one that the invocation keeps alive.
static void takeOwnership(NSInvocation *self, NSInteger index) {
  const Slot &slot = slotAt(self, @selector(retainArguments), index);
  if (!slot.isObject && slot.code != '*')
    return;
  void *value = self->_frame->get<void *>(
      requireLocated(slot, self, @selector(retainArguments)));
  id owner = nil;
  if (slot.isObject) {
    value = owner = slot.isBlock ? [(id)value copy] : [(id)value retain];
  } else if (value) {
    NSMutableData *text = [[NSMutableData alloc]
        initWithBytes:value
               length:std::strlen(static_cast<char *>(value)) + 1];
    value = text.mutableBytes;
    owner = text;
  }
  self->_frame->set(slot, &value);
  // The caller may have just read the old value out, without retaining it.
  [self->_owners[index + 1] autorelease];
  self->_owners[index + 1] = owner;
}

static bool hasSelector(const CallLayout &layout) {
  return layout.argumentCount() > 1 && layout.argument(1).code == ':';
}

/// It has no frame yet.
static NSInvocation *makeInvocation(Class cls, NSMethodSignature *signature,
                                    const CallLayout &layout) {
  NSInvocation *invocation = [class_createInstance(cls, 0) autorelease];
  invocation->_methodSignature = signature;
  invocation->_layout = &layout;
  return invocation;
}

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature {
  requireArgument(self, _cmd, signature, "method signature argument");
  NSInvocation *invocation =
      makeInvocation(self, signature, *Signature::of(signature).layout);
  invocation->_frame.emplace(*invocation->_layout);
  return invocation;
}

static void forward(const Signature &signature, const IncomingCall &call) {
  NSInvocation *invocation = makeInvocation(
      [NSInvocation self], signature.object, signature.layoutOf(call));
  CallFrame &frame = invocation->_frame.emplace(*invocation->_layout, call);
  struct Leave {
    CallFrame &frame;
    ~Leave() { frame.leaveCaller(); }
  } leave{frame};
  [(id)call.pointerArgument(0) forwardInvocation:invocation];
  frame.returnToCaller(call);
}

- (instancetype)init {
  [self release];
  return nil;
}

- (void)dealloc {
  for (id owner : _owners)
    [owner release];
  [super dealloc];
}

- (void)getArgument:(void *)location atIndex:(NSInteger)index {
  const Slot &slot = requireLocated(slotAt(self, _cmd, index), self, _cmd);
  if (slot.size)
    _frame->get(slot, location);
}

- (void)setArgument:(void *)location atIndex:(NSInteger)index {
  const Slot &slot = requireLocated(slotAt(self, _cmd, index), self, _cmd);
  if (!slot.size)
    return;
  if (!location)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"NULL address argument");
  _frame->set(slot, location);
  if (self.argumentsRetained)
    takeOwnership(self, index);
}

- (void)getReturnValue:(void *)location {
  [self getArgument:location atIndex:-1];
}

- (void)setReturnValue:(void *)location {
  [self setArgument:location atIndex:-1];
}

- (id)target {
  id target = nil;
  if (_layout->argumentCount() && _layout->argument(0).isObject)
    [self getArgument:&target atIndex:0];
  return target;
}

- (void)setTarget:(id)target {
  if (!slotAt(self, _cmd, 0).isObject)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"the signature has no target");
  [self setArgument:&target atIndex:0];
}

- (SEL)selector {
  SEL selector = nullptr;
  if (hasSelector(*_layout))
    [self getArgument:&selector atIndex:1];
  return selector;
}

- (void)setSelector:(SEL)selector {
  if (!hasSelector(*_layout))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"the signature has no selector");
  [self setArgument:&selector atIndex:1];
}

- (BOOL)argumentsRetained {
  return !_owners.empty();
}

- (void)retainArguments {
  if (self.argumentsRetained)
    return;
  NSInteger count = _layout->argumentCount();
  // Another thread may have the invocation next, while its caller returns.
  _frame->detach();
  _owners.resize(count + 1);
  for (NSInteger index = -1; index < count; index++)
    takeOwnership(self, index);
}

- (void)invoke {
  id target = self.target;
  if (!target) {
    _frame->clearResult();
  } else if (self.selector && !_layout->argument(0).isBlock) {
    [self invokeUsingIMP:_layout->usesStret() ? objc_msgSend_stret
                                              : objc_msgSend];
  } else if ([target isKindOfClass:objc_getClass("NSBlock")]) {
    [self invokeUsingIMP:(IMP)_Block_get_invoke_fn(target)];
  } else {
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"no selector was set, and the target is not a block");
  }
}

- (void)invokeWithTarget:(id)target {
  self.target = target;
  [self invoke];
}

- (void)invokeUsingIMP:(IMP)implementation {
  // The method may drop the last reference to the invocation.
  [[self retain] autorelease];
  makeCall(*_frame, implementation, self, _cmd);
  if (self.argumentsRetained)
    takeOwnership(self, -1);
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<NSInvocation: %p; target: %p; selector: %s>", self,
                       self.target, sel_getName(self.selector)];
}

@end

void foundation::forwardCall(const Signature &signature,
                             const IncomingCall &call) {
  forward(signature, call);
}
