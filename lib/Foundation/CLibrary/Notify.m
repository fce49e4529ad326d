#import <Foundation/NSDictionary.h>
#import <Foundation/NSValue.h>
#import <notify.h>
#include <stdlib.h>
#include <string.h>

@interface __NSNotifyRegistration : NSObject {
@public
  char *_name;
  dispatch_queue_t _queue;
  notify_handler_t _handler;
}
@end

@implementation __NSNotifyRegistration
- (void)dealloc {
  free(_name);
}
@end

/// By token. Their class is their lock.
static NSMutableDictionary<NSNumber *, __NSNotifyRegistration *> *registrations;

uint32_t notify_register_dispatch(const char *name, int *token,
                                  dispatch_queue_t queue,
                                  notify_handler_t handler) {
  if (!name)
    return NOTIFY_STATUS_INVALID_NAME;
  __NSNotifyRegistration *made = [__NSNotifyRegistration new];
  made->_name = strdup(name);
  made->_queue = queue;
  made->_handler = handler;
  @synchronized(__NSNotifyRegistration.class) {
    static int lastToken;
    registrations = registrations ?: [NSMutableDictionary new];
    *token = ++lastToken;
    registrations[@(*token)] = made;
  }
  return NOTIFY_STATUS_OK;
}

bool notify_is_valid_token(int token) {
  @synchronized(__NSNotifyRegistration.class) {
    return registrations[@(token)] != nil;
  }
}

uint32_t notify_cancel(int token) {
  // The handler is freed outside the lock.
  NS_VALID_UNTIL_END_OF_SCOPE id old;
  @synchronized(__NSNotifyRegistration.class) {
    old = registrations[@(token)];
    [registrations removeObjectForKey:@(token)];
  }
  return old ? NOTIFY_STATUS_OK : NOTIFY_STATUS_INVALID_TOKEN;
}

uint32_t notify_post(const char *name) {
  if (!name)
    return NOTIFY_STATUS_INVALID_NAME;
  @synchronized(__NSNotifyRegistration.class) {
    for (NSNumber *token in registrations) {
      __NSNotifyRegistration *each = registrations[token];
      if (strcmp(each->_name, name) == 0)
        dispatch_async(each->_queue, ^{
          if (notify_is_valid_token(token.intValue))
            each->_handler(token.intValue);
        });
    }
  }
  return NOTIFY_STATUS_OK;
}
