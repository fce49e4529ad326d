// The bookkeeping of key-value observing: who observes what, and which changes
// of which objects concern them. No observer or getter runs under its lock, and
// no observed object gets into an autorelease pool that outlives the call.
#pragma once

#import <Foundation/NSKeyValueObserving.h>

/// One call of -addObserver:forKeyPath:options:context:.
///
/// It is linked to every (object, key) whose change may alter the value: each
/// step of its key path, and each path that a step depends on.
@interface NSKeyValueObservance : NSObject
+ (instancetype)addObserver:(id)observer
                   toObject:(id)object
                    keyPath:(NSString *)keyPath
                    options:(NSKeyValueObservingOptions)options
                    context:(void *)context;
/// Removes the latest one that matches; a null `context` matches any.
+ (BOOL)removeObserver:(id)observer
            fromObject:(id)object
               keyPath:(NSString *)keyPath
               context:(void **)context;
@property(nonatomic, readonly) NSKeyValueObservingOptions options;
/// The value at the key path, with NSNull for nil.
- (id)value;
/// Follows the key path again, after an object on it may have been replaced.
- (void)relink;
- (void)deliver:(NSDictionary *)change;
@end

@interface NSKeyValueLink : NSObject
@property(nonatomic, readonly) NSKeyValueObservance *observance;
/// Whether the key's value is the observed value itself.
@property(nonatomic, readonly) BOOL isLastStep;
@end

/// The latest observance comes first. Nil if there are none.
FOUNDATION_EXTERN NSArray<NSKeyValueLink *> *
_NSLinksForKey(id object, NSString *key) NS_RETURNS_RETAINED;

/// A stack, for each thread and key, of the changes that have begun but not
/// ended.
FOUNDATION_EXTERN void _NSPushPendingChange(id object, NSString *key,
                                            id change);
FOUNDATION_EXTERN id _NSPopPendingChange(id object,
                                         NSString *key) NS_RETURNS_RETAINED;

/// The two halves of a change to something that the observed value hangs on.
FOUNDATION_EXTERN NSMutableDictionary *
_NSBeginIndirectChange(NSKeyValueObservance *observance) NS_RETURNS_RETAINED;
FOUNDATION_EXTERN void _NSEndIndirectChange(NSKeyValueObservance *observance,
                                            NSMutableDictionary *change);

FOUNDATION_EXTERN BOOL _NSIsObserved(id object, NSString *key);
/// Whether someone observes the key, and its class leaves notifying to us.
FOUNDATION_EXTERN BOOL _NSNotifiesAutomatically(id object, NSString *key);

/// Runs `dealloc`, which may still remove observers, then drops those left.
FOUNDATION_EXTERN void _NSDeallocateObserved(__unsafe_unretained id object,
                                             void(NS_NOESCAPE ^ dealloc)(void));
