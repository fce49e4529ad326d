// What the collections that stand for a to-many property share.
#pragma once

#import <Foundation/NSKeyValueObserving.h>
#import <objc/message.h>

/// One to-many property of one object.
@interface NSKeyValueRelationship : NSObject
@property(nonatomic, readonly, strong) id object;
/// Its present value, or nil.
@property(nonatomic, readonly) id collection;

/// The accessor for a pattern such as "countOf<Key>"; null if the object has
/// none.
- (SEL)accessor:(const char *)pattern;
/// Returns NO if the object has no such accessor.
- (BOOL)send:(const char *)pattern object:(id)argument;
- (NSUInteger)countFromAccessor;

/// These edit the property as a whole, for want of accessors that change a
/// part, and tell the observers which part it was.
- (void)change:(NSKeyValueChange)kind
       indexes:(NSIndexSet *)indexes
            as:(Class)mutableClass
          edit:(void (^)(id collection))edit;
- (void)mutate:(NSKeyValueSetMutationKind)kind
       objects:(NSSet *)objects
          edit:(void (^)(NSMutableSet *set))edit;
/// Tells the observers of one mutation, and not of the accessors that `edit`
/// sends.
- (void)mutate:(NSKeyValueSetMutationKind)kind
        objects:(NSSet *)objects
    byAccessors:(void (^)(void))edit;
@end

@interface NSKeyValueArray : NSArray
@property(nonatomic, strong) NSKeyValueRelationship *relationship;
@end

@interface NSKeyValueOrderedSet : NSOrderedSet
@property(nonatomic, strong) NSKeyValueRelationship *relationship;
@end

@interface NSKeyValueSet : NSSet
@property(nonatomic, strong) NSKeyValueRelationship *relationship;
@end

@interface NSKeyValueMutableArray : NSMutableArray
@property(nonatomic, strong) NSKeyValueRelationship *relationship;
@end

@interface NSKeyValueMutableOrderedSet : NSMutableOrderedSet
@property(nonatomic, strong) NSKeyValueRelationship *relationship;
@end

@interface NSKeyValueMutableSet : NSMutableSet
@property(nonatomic, strong) NSKeyValueRelationship *relationship;
@end

/// A collection that reads through accessors such as -countOf<Key>; nil if the
/// object has none for the key.
FOUNDATION_EXTERN id _NSCollectionFromAccessors(id object, NSString *key);
