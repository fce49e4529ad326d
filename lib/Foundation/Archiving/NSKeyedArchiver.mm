#import "Archiving/Archive.h"
#import "Support/Raise.h"
#import <Foundation/FoundationErrors.h>
#include <mutex>
#import <objc/runtime.h>
#include <unordered_map>
#include <utility>

using namespace foundation;

namespace {

struct Record {
  NSMutableDictionary *values;
  NSUInteger nextPosition;
};

struct Known {
  /// Kept alive, so that no other object takes its address.
  id object;
  /// Nil until it is referred to.
  _NSKeyedArchiverUID *uid;
  bool isEncoded = false;
};

} // namespace

static std::mutex sharedNamesMutex;
static NSMutableDictionary<NSString *, NSString *> *sharedNames;

@implementation NSKeyedArchiver {
  NSMutableData *_output;
  NSMutableArray *_objects;
  std::unordered_map<const void *, Known> _known;
  std::unordered_map<const void *, _NSKeyedArchiverUID *> _classes;
  NSMutableDictionary<NSString *, NSString *> *_names;
  /// The record being written is the last; the first is $top.
  std::vector<Record> _open;
  _NSKeyedArchiverUID *_nil;
}

@synthesize requiresSecureCoding = _requiresSecureCoding;

+ (NSData *)archivedDataWithRootObject:(id)object
                 requiringSecureCoding:(BOOL)secure
                                 error:(NSError **)error {
  @try {
    NSKeyedArchiver *archiver = [[self alloc] initRequiringSecureCoding:secure];
    [archiver encodeObject:object forKey:NSKeyedArchiveRootObjectKey];
    return archiver.encodedData;
  } @catch (NSException *exception) {
    if (error)
      *error = coderError(NSCoderInvalidValueError,
                          exception.reason ?: exception.name);
    return nil;
  }
}

+ (NSData *)archivedDataWithRootObject:(id)object {
  NSKeyedArchiver *archiver = [[self alloc] initRequiringSecureCoding:NO];
  [archiver encodeObject:object forKey:NSKeyedArchiveRootObjectKey];
  return archiver.encodedData;
}

+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path {
  return [[self archivedDataWithRootObject:object] writeToFile:path
                                                    atomically:YES];
}

- (instancetype)init {
  return [self initForWritingWithMutableData:[NSMutableData data]];
}

- (instancetype)initRequiringSecureCoding:(BOOL)secure {
  if ((self = [self init]))
    _requiresSecureCoding = secure;
  return self;
}

- (instancetype)initForWritingWithMutableData:(NSMutableData *)data {
  requireArgument(self, _cmd, data, "data");
  if ((self = [super init])) {
    _output = data;
    _outputFormat = NSPropertyListBinaryFormat_v1_0;
    _objects = [NSMutableArray array];
    _nil = [self _append:@"$null"];
    _open.push_back({[NSMutableDictionary dictionary], 0});
  }
  return self;
}

- (void)finishEncoding {
  if (_open.empty())
    return;
  if ([_delegate respondsToSelector:@selector(archiverWillFinish:)])
    [_delegate archiverWillFinish:self];
  NSDictionary *archive = @{
    @"$version" : @(ArchiveVersion),
    @"$archiver" : @"NSKeyedArchiver",
    @"$top" : _open.front().values,
    @"$objects" : _objects
  };
  NSError *error;
  NSData *data = [NSPropertyListSerialization dataWithPropertyList:archive
                                                            format:_outputFormat
                                                           options:0
                                                             error:&error];
  if (!data)
    raiseWithReason(NSInvalidArchiveOperationException,
                    error.userInfo[NSDebugDescriptionErrorKey]);
  [_output appendData:data];
  _open.clear();
  if ([_delegate respondsToSelector:@selector(archiverDidFinish:)])
    [_delegate archiverDidFinish:self];
}

- (NSData *)encodedData {
  [self finishEncoding];
  return _output;
}

#pragma mark Classes

+ (void)setClassName:(NSString *)name forClass:(Class)cls {
  std::lock_guard lock(sharedNamesMutex);
  sharedNames = sharedNames ?: [NSMutableDictionary dictionary];
  sharedNames[NSStringFromClass(cls)] = [name copy];
}

+ (NSString *)classNameForClass:(Class)cls {
  std::lock_guard lock(sharedNamesMutex);
  return sharedNames[NSStringFromClass(cls)];
}

- (void)setClassName:(NSString *)name forClass:(Class)cls {
  _names = _names ?: [NSMutableDictionary dictionary];
  _names[NSStringFromClass(cls)] = [name copy];
  _classes.erase((__bridge void *)cls);
}

- (NSString *)classNameForClass:(Class)cls {
  return _names[NSStringFromClass(cls)];
}

- (_NSKeyedArchiverUID *)_referToClass:(Class)cls {
  if (auto known = _classes.find((__bridge void *)cls); known != _classes.end())
    return known->second;
  NSMutableArray *names = [NSMutableArray array];
  for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
    [names addObject:[self classNameForClass:ancestor] ?: [[self class] classNameForClass:ancestor] ?: NSStringFromClass(ancestor)];
  NSMutableDictionary *record =
      [@{@"$classname" : names[0], @"$classes" : names} mutableCopy];
  if (NSArray *fallbacks = [cls classFallbacksForKeyedArchiver];
      fallbacks.count)
    record[@"$classhints"] = fallbacks;
  return _classes[(__bridge void *)cls] = [self _append:record];
}

#pragma mark Objects

- (_NSKeyedArchiverUID *)_append:(id)entry {
  [_objects addObject:entry];
  return plist::newUID(_objects.count - 1);
}

- (Record &)_record {
  if (_open.empty())
    raiseWithReason(NSInvalidArchiveOperationException,
                    @"The archive is already finished.");
  return _open.back();
}

- (NSMutableDictionary *)_recordOf:(void(NS_NOESCAPE ^)(void))encode {
  [self _record];
  if (isStackNearlyFull(_open.size()))
    raiseWithReason(NSInvalidArchiveOperationException,
                    @"The objects nest too deeply for this thread's stack.");
  NSMutableDictionary *values = [NSMutableDictionary new];
  _open.push_back({values, 0});
  @try {
    encode();
  } @finally {
    if (!_open.empty())
      _open.pop_back();
  }
  return values;
}

/// What stands for `object` in $objects.
- (id)_entryFor:(id)object {
  Class cls = [object classForKeyedArchiver] ?: [object class];
  if ((cls == [NSString class] && [object isKindOfClass:cls] &&
       ![object isEqual:@"$null"]) ||
      ((cls == [NSNumber class] || cls == [NSData class]) &&
       [object isKindOfClass:cls]))
    return [object copy];
  if (_requiresSecureCoding && !supportsSecureCoding(cls))
    [NSException raise:NSInvalidArchiveOperationException
                format:@"The class %@ does not support secure coding.", cls];
  NSMutableDictionary *record = [self _recordOf:^{
    @autoreleasepool {
      [object encodeWithCoder:self];
    }
  }];
  record[@"$class"] = [self _referToClass:cls];
  return record;
}

- (id)_replacementFor:(id)object {
  id replacement = [object replacementObjectForKeyedArchiver:self];
  if (replacement &&
      [_delegate respondsToSelector:@selector(archiver:willEncodeObject:)])
    replacement = [_delegate archiver:self willEncodeObject:replacement];
  if (replacement != object &&
      [_delegate
          respondsToSelector:@selector(archiver:willReplaceObject:withObject:)])
    [_delegate archiver:self willReplaceObject:object withObject:replacement];
  return replacement;
}

- (Known &)_known:(id)object {
  Known &known = _known[(__bridge void *)object];
  known.object = object;
  return known;
}

/// The object's place is $null until it is encoded.
- (_NSKeyedArchiverUID *)_referConditionallyTo:(id)object {
  if (!object)
    return _nil;
  Known &known = [self _known:object];
  if (!known.uid)
    known.uid = [self _append:@"$null"];
  return known.uid;
}

- (_NSKeyedArchiverUID *)_referTo:(id)object {
  if (!object)
    return _nil;
  Known &known = [self _known:object];
  if (known.isEncoded)
    return known.uid;
  id replacement = [self _replacementFor:object];
  // A replacement is encoded once, however many objects it stands for. Only a
  // place that was already promised to this object needs a second copy.
  Known &shared =
      replacement && replacement != object ? [self _known:replacement] : known;
  if (!known.uid)
    known.uid = shared.uid ?: replacement ? [self _append:@"$null"] : _nil;
  if (!shared.uid)
    shared.uid = known.uid;
  bool isDone =
      shared.uid == known.uid && std::exchange(shared.isEncoded, true);
  known.isEncoded = true;
  if (isDone || !replacement)
    return known.uid;
  [_objects replaceObjectAtIndex:known.uid->_index
                      withObject:[self _entryFor:replacement]];
  if ([_delegate respondsToSelector:@selector(archiver:didEncodeObject:)])
    [_delegate archiver:self didEncodeObject:replacement];
  return known.uid;
}

#pragma mark Values

- (void)_setValue:(id)value forRawKey:(NSString *)key {
  [[self _record].values setObject:value forKey:key];
}

- (NSString *)_nextKey {
  return keyAtPosition([self _record].nextPosition++);
}

- (void)_encodeObjects:(id<NSFastEnumeration>)objects forKey:(NSString *)key {
  NSMutableArray *references = [NSMutableArray new];
  for (id object in objects)
    [references addObject:[self _referTo:object]];
  [self _setValue:references forRawKey:key];
}

- (void)_encodeRecordNamed:(NSString *)className
                usingBlock:(void(NS_NOESCAPE ^)(void))encode {
  NSMutableDictionary *record = [self _recordOf:encode];
  record[@"$class"] = [self _append:@{
    @"$classname" : className,
    @"$classes" : @[ className, @"NSObject" ]
  }];
  [self _setValue:[self _append:record] forRawKey:[self _nextKey]];
}

- (void)encodeObject:(id)object {
  [self _setValue:[self _referTo:object] forRawKey:[self _nextKey]];
}

- (void)encodeConditionalObject:(id)object {
  [self _setValue:[self _referConditionallyTo:object]
        forRawKey:[self _nextKey]];
}

- (void)encodeBytes:(const void *)bytes length:(NSUInteger)length {
  [self _setValue:[NSData dataWithBytes:bytes length:length]
        forRawKey:[self _nextKey]];
}

- (void)encodeObject:(id)object forKey:(NSString *)key {
  [self _setValue:[self _referTo:object] forRawKey:escapedKey(key)];
}

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
  [self _setValue:[self _referConditionallyTo:object]
        forRawKey:escapedKey(key)];
}

- (void)encodeBytes:(const uint8_t *)bytes
             length:(NSUInteger)length
             forKey:(NSString *)key {
  [self _setValue:[NSData dataWithBytes:bytes length:length]
        forRawKey:escapedKey(key)];
}

- (void)_encodeNumber:(NSNumber *)number forKey:(NSString *)key {
  [self _setValue:number forRawKey:escapedKey(key)];
}

- (id)decodeObjectForKey:(NSString *)key {
  raiseInMethod(NSInvalidArchiveOperationException, self, _cmd,
                @"an archiver cannot decode");
}

@end
