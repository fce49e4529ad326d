#import "Support/Raise.h"
#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSKeyedArchiver.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUUID.h>
#import <Foundation/NSValueTransformer.h>

NSValueTransformerName const NSNegateBooleanTransformerName =
    @"NSNegateBoolean";
NSValueTransformerName const NSIsNilTransformerName = @"NSIsNil";
NSValueTransformerName const NSIsNotNilTransformerName = @"NSIsNotNil";
NSValueTransformerName const NSKeyedUnarchiveFromDataTransformerName =
    @"NSKeyedUnarchiveFromData";
NSValueTransformerName const NSSecureUnarchiveFromDataTransformerName =
    @"NSSecureUnarchiveFromData";

@interface _NSNegateBooleanTransformer : NSValueTransformer
@end

@implementation _NSNegateBooleanTransformer

+ (Class)transformedValueClass {
  return [NSNumber class];
}

- (id)transformedValue:(id)value {
  return [value boolValue] ? @NO : @YES;
}

@end

@interface _NSNilTestTransformer : NSValueTransformer
@property BOOL answerForNil;
@end

@implementation _NSNilTestTransformer

+ (Class)transformedValueClass {
  return [NSNumber class];
}

+ (BOOL)allowsReverseTransformation {
  return NO;
}

- (id)transformedValue:(id)value {
  return (value == nil) == _answerForNil ? @YES : @NO;
}

@end

@interface _NSKeyedUnarchiveFromDataTransformer : NSValueTransformer
@end

@implementation _NSKeyedUnarchiveFromDataTransformer

- (id)transformedValue:(id)data {
  return data ? [NSKeyedUnarchiver unarchiveObjectWithData:data] : nil;
}

- (id)reverseTransformedValue:(id)value {
  return value ? [NSKeyedArchiver archivedDataWithRootObject:value] : nil;
}

@end

@implementation NSSecureUnarchiveFromDataTransformer

+ (NSArray<Class> *)allowedTopLevelClasses {
  return @[
    [NSArray class], [NSDictionary class], [NSSet class], [NSString class],
    [NSNumber class], [NSDate class], [NSData class], [NSURL class],
    [NSUUID class], [NSNull class]
  ];
}

- (id)transformedValue:(id)data {
  if (!data)
    return nil;
  NSError *error;
  id value = [NSKeyedUnarchiver
      unarchivedObjectOfClasses:
          [NSSet setWithArray:self.class.allowedTopLevelClasses]
                       fromData:data
                          error:&error];
  if (!value)
    raiseInMethod(NSInvalidUnarchiveOperationException, self, _cmd, @"%@",
                  error);
  return value;
}

- (id)reverseTransformedValue:(id)value {
  if (!value)
    return nil;
  BOOL isAllowed = NO;
  for (Class cls in self.class.allowedTopLevelClasses)
    isAllowed |= [value isKindOfClass:cls];
  if (!isAllowed)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"%@ is not among +allowedTopLevelClasses", [value class]);
  NSError *error;
  NSData *data = [NSKeyedArchiver archivedDataWithRootObject:value
                                       requiringSecureCoding:YES
                                                       error:&error];
  if (!data)
    raiseInMethod(NSInvalidArchiveOperationException, self, _cmd, @"%@", error);
  return data;
}

@end

/// Guarded by the class NSValueTransformer.
static NSMutableDictionary<NSString *, NSValueTransformer *> *registry(void) {
  static NSMutableDictionary *transformers;
  if (transformers)
    return transformers;
  _NSNilTestTransformer *isNil = [_NSNilTestTransformer new];
  isNil.answerForNil = YES;
  return transformers = [@{
           NSNegateBooleanTransformerName : [_NSNegateBooleanTransformer new],
           NSIsNilTransformerName : isNil,
           NSIsNotNilTransformerName : [_NSNilTestTransformer new],
           NSKeyedUnarchiveFromDataTransformerName :
               [_NSKeyedUnarchiveFromDataTransformer new],
           NSSecureUnarchiveFromDataTransformerName :
               [NSSecureUnarchiveFromDataTransformer new],
         } mutableCopy];
}

@implementation NSValueTransformer

+ (void)setValueTransformer:(NSValueTransformer *)transformer
                    forName:(NSString *)name {
  @synchronized([NSValueTransformer class]) {
    registry()[name] = transformer;
  }
}

+ (NSValueTransformer *)valueTransformerForName:(NSString *)name {
  // Outside the lock, since the class's +initialize may register transformers.
  Class cls = NSClassFromString(name);
  BOOL namesSubclass = [cls isSubclassOfClass:[NSValueTransformer class]];
  @synchronized([NSValueTransformer class]) {
    if (namesSubclass && !registry()[name])
      registry()[name] = [cls new];
    return registry()[name];
  }
}

+ (NSArray<NSString *> *)valueTransformerNames {
  @synchronized([NSValueTransformer class]) {
    return registry().allKeys;
  }
}

+ (Class)transformedValueClass {
  return Nil;
}

+ (BOOL)allowsReverseTransformation {
  return YES;
}

- (id)transformedValue:(id)value {
  return value;
}

- (id)reverseTransformedValue:(id)value {
  if (![self.class allowsReverseTransformation])
    raiseInMethod(NSGenericException, self, _cmd,
                  @"the transformation cannot be reversed");
  return [self transformedValue:value];
}

@end
