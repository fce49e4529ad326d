// NSKeyedUnarchiver's one-step methods.

#import "Archiving/Archive.h"
#import <Foundation/NSSet.h>

static id decodeRoot(Class cls, NSData *data, NSError **error,
                     id (^decode)(NSKeyedUnarchiver *, NSString *key)) {
  NSKeyedUnarchiver *unarchiver = [[cls alloc] initForReadingFromData:data
                                                                error:error];
  if (!unarchiver)
    return nil;
  id object = decodeTopLevel(unarchiver, error, ^{
    return decode(unarchiver, NSKeyedArchiveRootObjectKey);
  });
  [unarchiver finishDecoding];
  return object;
}

@implementation NSKeyedUnarchiver (NSRootObjects)

+ (id)unarchivedObjectOfClass:(Class)cls
                     fromData:(NSData *)data
                        error:(NSError **)error {
  return [self unarchivedObjectOfClasses:[NSSet setWithObject:cls]
                                fromData:data
                                   error:error];
}

+ (id)unarchivedObjectOfClasses:(NSSet<Class> *)classes
                       fromData:(NSData *)data
                          error:(NSError **)error {
  return decodeRoot(self, data, error, ^(NSCoder *coder, NSString *key) {
    return [coder decodeObjectOfClasses:classes forKey:key];
  });
}

+ (NSArray *)unarchivedArrayOfObjectsOfClass:(Class)cls
                                    fromData:(NSData *)data
                                       error:(NSError **)error {
  return [self unarchivedArrayOfObjectsOfClasses:[NSSet setWithObject:cls]
                                        fromData:data
                                           error:error];
}

+ (NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                      fromData:(NSData *)data
                                         error:(NSError **)error {
  return decodeRoot(self, data, error, ^(NSCoder *coder, NSString *key) {
    return [coder decodeArrayOfObjectsOfClasses:classes forKey:key];
  });
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClass:(Class)keyClass
                                       objectsOfClass:(Class)objectClass
                                             fromData:(NSData *)data
                                                error:(NSError **)error {
  return [self
      unarchivedDictionaryWithKeysOfClasses:[NSSet setWithObject:keyClass]
                           objectsOfClasses:[NSSet setWithObject:objectClass]
                                   fromData:data
                                      error:error];
}

+ (NSDictionary *)
    unarchivedDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                         objectsOfClasses:(NSSet<Class> *)objectClasses
                                 fromData:(NSData *)data
                                    error:(NSError **)error {
  return decodeRoot(self, data, error, ^(NSCoder *coder, NSString *key) {
    return [coder decodeDictionaryWithKeysOfClasses:keyClasses
                                   objectsOfClasses:objectClasses
                                             forKey:key];
  });
}

+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error {
  return decodeRoot(self, data, error,
                    ^(NSKeyedUnarchiver *unarchiver, NSString *key) {
                      unarchiver.requiresSecureCoding = NO;
                      return [unarchiver decodeObjectForKey:key];
                    });
}

+ (id)unarchiveObjectWithData:(NSData *)data {
  if (!data.length)
    return nil;
  NSKeyedUnarchiver *unarchiver = [[self alloc] initForReadingWithData:data];
  id object = [unarchiver decodeObjectForKey:NSKeyedArchiveRootObjectKey];
  [unarchiver finishDecoding];
  return object;
}

+ (id)unarchiveObjectWithFile:(NSString *)path {
  return [self unarchiveObjectWithData:[NSData dataWithContentsOfFile:path]];
}

@end
