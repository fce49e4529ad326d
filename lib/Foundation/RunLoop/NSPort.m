#import "RunLoop/RunLoopHooks.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSPort.h>
#import <Foundation/NSPortMessage.h>
#import <Foundation/NSString.h>

NSNotificationName const NSPortDidBecomeInvalidNotification =
    @"NSPortDidBecomeInvalidNotification";

@implementation NSPort {
  /// The loops own the source, and the source owns the port.
  __weak id _source;
  NSMutableArray<NSPortMessage *> *_inbox;
  BOOL _isInvalid;
}

+ (NSPort *)port {
  return [(self == NSPort.class ? NSMachPort.class : self) new];
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isValid {
  @synchronized(self) {
    return !_isInvalid;
  }
}

- (void)invalidate {
  NS_VALID_UNTIL_END_OF_SCOPE NSPort *port = self;
  id source;
  @synchronized(self) {
    if (_isInvalid)
      return;
    _isInvalid = YES;
    _inbox = nil;
    source = _source;
  }
  if (source)
    CFRunLoopSourceInvalidate((__bridge CFRunLoopSourceRef)source);
  [NSNotificationCenter.defaultCenter
      postNotificationName:NSPortDidBecomeInvalidNotification
                    object:port];
}

/// The caller holds the port's lock.
static void announceMessages(NSPort *port) {
  id source = port->_source;
  if (source && port->_inbox.count)
    _CFRunLoopSourceSignalAndWake((__bridge CFRunLoopSourceRef)source);
}

static void deliverMessage(NSPort *port) {
  NSPortMessage *message;
  @synchronized(port) {
    if (!(message = port->_inbox.firstObject))
      return;
    [port->_inbox removeObjectAtIndex:0];
    announceMessages(port);
  }
  id<NSPortDelegate> handler = port.delegate ?: (id)port;
  if ([handler respondsToSelector:@selector(handlePortMessage:)])
    [handler handlePortMessage:message];
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  @synchronized(self) {
    if (_isInvalid || !loop)
      return;
    id source =
        _source
            ?: (__bridge_transfer id)_CFRunLoopSourceCreateWithDescriptor(
                   -1, 0, ^(short events __unused) {
                     deliverMessage(self);
                   });
    _source = source;
    CFRunLoopAddSource([loop getCFRunLoop], (__bridge CFRunLoopSourceRef)source,
                       (__bridge CFRunLoopMode)mode);
    announceMessages(self);
  }
}

- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
  id source = _source;
  if (source && loop)
    CFRunLoopRemoveSource([loop getCFRunLoop],
                          (__bridge CFRunLoopSourceRef)source,
                          (__bridge CFRunLoopMode)mode);
}

- (NSUInteger)reservedSpaceLength {
  return 0;
}

- (BOOL)sendBeforeDate:(NSDate *)limit
            components:(NSMutableArray *)components
                  from:(NSPort *)replyPort
              reserved:(NSUInteger)reserved {
  return [self sendBeforeDate:limit
                        msgid:0
                   components:components
                         from:replyPort
                     reserved:reserved];
}

- (BOOL)sendBeforeDate:(NSDate *)limit
                 msgid:(NSUInteger)identifier
            components:(NSMutableArray *)components
                  from:(NSPort *)replyPort
              reserved:(NSUInteger)reserved {
  NSArray *copies = [[NSArray alloc] initWithArray:components ?: @[]
                                         copyItems:YES];
  NSPortMessage *message = [[NSPortMessage alloc] initWithSendPort:replyPort
                                                       receivePort:self
                                                        components:copies];
  message.msgid = (uint32_t)identifier;
  @synchronized(self) {
    if (_isInvalid)
      return NO;
    _inbox = _inbox ?: [NSMutableArray new];
    [_inbox addObject:message];
    announceMessages(self);
  }
  return YES;
}

@end

@implementation NSMachPort
@end

@implementation NSPortMessage

- (instancetype)initWithSendPort:(NSPort *)sendPort
                     receivePort:(NSPort *)replyPort
                      components:(NSArray *)components {
  if ((self = [super init])) {
    _sendPort = sendPort;
    _receivePort = replyPort;
    _components = [components copy];
  }
  return self;
}

- (BOOL)sendBeforeDate:(NSDate *)limit {
  return [_sendPort sendBeforeDate:limit
                             msgid:self.msgid
                        components:[_components mutableCopy]
                              from:_receivePort
                          reserved:0];
}

@end
