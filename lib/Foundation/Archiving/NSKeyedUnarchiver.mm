// Nothing in an archive is trusted: each value's type is checked as it is read.

#import "Archiving/Archive.h"
#import "Support/Raise.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSSet.h>
#include <mutex>
#import <objc/runtime.h>
#include <utility>

using namespace foundation;

namespace {

struct Record {
  NSDictionary *values;
  NSUInteger nextPosition;
};

/// What has been made of one entry of $objects.
struct Slot {
  enum : char { Unread, Open, OpenAndShared, Read, Failed } state = Unread;
  id object;
  /// Of the object, or that a class's record names.
  Class cls = Nil;
};

/// Sets a variable until the end of the scope, exceptions or not.
template <class Value> class Scoped {
public:
  Scoped(Value &variable, Value value)
      : variable(variable), saved(std::exchange(variable, value)) {}
  ~Scoped() { variable = saved; }

private:
  Value &variable;
  Value saved;
};

struct Allowed {
  NSSet<Class> *classes;
  /// Whether they were named for this very key, and not for its container.
  bool areExplicit;
};

} // namespace

static std::mutex sharedClassesMutex;
static NSMutableDictionary<NSString *, Class> *sharedClasses;

static id ifKindOf(Class cls, id object) {
  return [object isKindOfClass:cls] ? object : nil;
}

/// Sends no message to `cls`, which may yet be refused.
static bool descendsFromAny(Class cls, NSSet<Class> *ancestors) {
  for (; cls; cls = class_getSuperclass(cls))
    for (Class ancestor in ancestors)
      if (ancestor == cls)
        return true;
  return false;
}

static Class classOfLeaf(id entry) {
  for (Class cls : {[NSString class], [NSNumber class], [NSData class]})
    if ([entry isKindOfClass:cls])
      return cls;
  return Nil;
}

@implementation NSKeyedUnarchiver {
  NSArray *_objects;
  std::vector<Slot> _slots;
  NSMutableDictionary<NSString *, Class> *_classes;
  Record _record;
  Allowed _allowed;
  size_t _depth, _budget;
  NSError *_error;
}

@synthesize requiresSecureCoding = _requiresSecureCoding,
            decodingFailurePolicy = _decodingFailurePolicy;

/// Gives the reason if `data` is no archive.
- (NSString *)_open:(NSData *)data {
  NSError *error;
  id contents =
      [NSPropertyListSerialization propertyListWithData:data
                                                options:NSPropertyListImmutable
                                                 format:nullptr
                                                  error:&error];
  NSDictionary *archive = ifKindOf([NSDictionary class], contents);
  _objects = ifKindOf([NSArray class], archive[@"$objects"]);
  _record.values = ifKindOf([NSDictionary class], archive[@"$top"]);
  if (!_objects || !_record.values)
    return [@"The data is not a keyed archive. "
        stringByAppendingString:error.userInfo[NSDebugDescriptionErrorKey]
                                    ?: @"It lacks $objects or $top."];
  if (![archive[@"$version"] isEqual:@(ArchiveVersion)])
    return @"The archive is of an unknown version.";
  _slots.resize(_objects.count);
  _budget = data.length * 256 + (4 << 20);
  return nil;
}

- (instancetype)init {
  raiseInMethod(NSInvalidArgumentException, self, _cmd,
                @"cannot use -init for initialization");
}

- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error {
  if (!(self = [super init]))
    return nil;
  _requiresSecureCoding = YES;
  _decodingFailurePolicy = NSDecodingFailurePolicySetErrorAndReturn;
  NSString *fault = [self _open:data];
  if (fault && error)
    *error = coderError(NSCoderReadCorruptError, fault);
  return fault ? nil : self;
}

- (instancetype)initForReadingWithData:(NSData *)data {
  self = [super init];
  if (NSString *fault = [self _open:data])
    raiseInMethod(NSInvalidArgumentException, self, _cmd, @"%@", fault);
  return self;
}

- (void)finishDecoding {
  if (!_objects)
    return;
  if ([_delegate respondsToSelector:@selector(unarchiverWillFinish:)])
    [_delegate unarchiverWillFinish:self];
  _objects = nil;
  if ([_delegate respondsToSelector:@selector(unarchiverDidFinish:)])
    [_delegate unarchiverDidFinish:self];
}

#pragma mark Failure

- (NSError *)error {
  return _error;
}

- (NSError *)_takeError {
  NSError *error = _error;
  _error = nil;
  return error;
}

- (void)failWithError:(NSError *)error {
  if (_decodingFailurePolicy == NSDecodingFailurePolicyRaiseException)
    [super failWithError:error];
  _error = _error ?: error;
}

- (BOOL)_spend:(NSUInteger)cost {
  if (cost > _budget)
    failDecoding(self, @"The archive repeats its contents too often.");
  _budget -= std::min(cost, _budget);
  return !_error;
}

#pragma mark Classes

+ (void)setClass:(Class)cls forClassName:(NSString *)name {
  std::lock_guard lock(sharedClassesMutex);
  sharedClasses = sharedClasses ?: [NSMutableDictionary dictionary];
  sharedClasses[name] = cls;
}

+ (Class)classForClassName:(NSString *)name {
  std::lock_guard lock(sharedClassesMutex);
  return sharedClasses[name];
}

- (void)setClass:(Class)cls forClassName:(NSString *)name {
  _classes = _classes ?: [NSMutableDictionary dictionary];
  _classes[name] = cls;
}

- (Class)classForClassName:(NSString *)name {
  return _classes[name];
}

- (Class)_classNamed:(id)name {
  if (![name isKindOfClass:[NSString class]])
    return Nil;
  return [self classForClassName:name] ?: [[self class] classForClassName:name] ?: NSClassFromString(name);
}

/// Gives NSNotFound, having failed, unless `reference` is one.
- (NSUInteger)_indexOf:(id)reference {
  _NSKeyedArchiverUID *uid = ifKindOf([_NSKeyedArchiverUID class], reference);
  if (uid && uid->_index < _slots.size())
    return uid->_index;
  failDecoding(self, @"A reference to an object is damaged.");
  return NSNotFound;
}

- (Class)_classOfRecord:(NSDictionary *)record {
  NSUInteger index = [self _indexOf:record[@"$class"]];
  if (index == NSNotFound)
    return Nil;
  NSDictionary *description = ifKindOf([NSDictionary class], _objects[index]);
  NSString *name = ifKindOf([NSString class], description[@"$classname"]);
  if (!name || description[@"$class"])
    return failDecoding(self, @"The record of a class is damaged.");
  Class &cls = _slots[index].cls;
  cls = cls ?: [self _classNamed:name];
  if (!cls)
    for (id hint in ifKindOf([NSArray class], description[@"$classhints"]))
      cls = cls ?: [self _classNamed:hint];
  if (!cls &&
      [_delegate
          respondsToSelector:@selector(unarchiver:cannotDecodeObjectOfClassName:
                                       originalClasses:)])
    cls = [_delegate unarchiver:self
        cannotDecodeObjectOfClassName:name
                      originalClasses:ifKindOf([NSArray class],
                                               description[@"$classes"])
                                          ?: @[ name ]];
  return cls
             ?: failDecoding(self,
                             @"The archive holds an object of class %@, which "
                             @"this program lacks.",
                             name);
}

- (NSSet<Class> *)allowedClasses {
  return _allowed.classes;
}

- (BOOL)_allows:(Class)cls forKey:(NSString *)key {
  if (!_requiresSecureCoding || descendsFromAny(cls, _allowed.classes))
    return YES;
  // As on Apple's systems, a container's plain contents need not be named.
  if (!_allowed.areExplicit)
    for (Class plain : {[NSString class],
                        [NSMutableString class],
                        [NSNumber class],
                        [NSData class],
                        [NSMutableData class]})
      if (cls == plain)
        return YES;
  failDecoding(self,
               @"The value for key '%@' is of unexpected class %s. The allowed "
               @"classes are: %@.",
               key, class_getName(cls),
               [_allowed.classes.allObjects componentsJoinedByString:@", "]
                   ?: @"none");
  return NO;
}

#pragma mark Objects

- (void)_readRecord:(NSDictionary *)record
         usingBlock:(void(NS_NOESCAPE ^)(void))decode {
  if (isStackNearlyFull(_depth)) {
    failDecoding(self, @"The objects nest too deeply for this thread's stack.");
    return;
  }
  Scoped<size_t> depth(_depth, _depth + 1);
  Scoped<Record> current(_record, {record, 0});
  Scoped<Allowed> inherited(_allowed, {_allowed.classes, false});
  decode();
}

- (void)_replaceObjectIn:(Slot &)slot with:(id)replacement {
  if (replacement && replacement != slot.object &&
      [_delegate
          respondsToSelector:@selector(
                                 unarchiver:willReplaceObject:withObject:)])
    [_delegate unarchiver:self
        willReplaceObject:slot.object
               withObject:replacement];
  slot.object = replacement;
}

- (void)_initializeObjectIn:(Slot &)slot from:(NSDictionary *)record {
  Class cls = [slot.cls respondsToSelector:@selector(classForKeyedUnarchiver)]
                  ? [slot.cls classForKeyedUnarchiver]
                  : Nil;
  if (!class_respondsToSelector(cls, @selector(initWithCoder:)) ||
      (_requiresSecureCoding && !supportsSecureCoding(cls))) {
    failDecoding(self, @"The class %s does not support %scoding.",
                 class_getName(slot.cls),
                 _requiresSecureCoding ? "secure " : "");
    return;
  }
  Slot *place = &slot;
  [self _readRecord:record
         usingBlock:^{
           // Those that refer back to the object get it before it is
           // initialised.
           place->object = [cls alloc];
           place->state = Slot::Open;
           id object = [place->object initWithCoder:self];
           if (object && object != place->object &&
               place->state == Slot::OpenAndShared)
             failDecoding(self,
                          @"An object of class %@ is in a cycle, but cannot be "
                          @"made before its contents.",
                          cls);
           place->object = object;
           if (object && !self->_error)
             [self _replaceObjectIn:*place
                               with:[object awakeAfterUsingCoder:self]];
         }];
}

- (id)_objectFor:(id)reference key:(NSString *)key {
  NSUInteger index = [self _indexOf:reference];
  if (index == NSNotFound || _error)
    return nil;
  Slot &slot = _slots[index];
  if (slot.state == Slot::Failed)
    return failDecoding(self, @"The value for key '%@' could not be decoded.",
                        key);
  if (slot.state != Slot::Unread) {
    if (slot.state == Slot::Open)
      slot.state = Slot::OpenAndShared;
    return slot.object && [self _allows:slot.cls forKey:key] ? slot.object
                                                             : nil;
  }

  id entry = _objects[index];
  Class leaf = classOfLeaf(entry);
  if (leaf == [NSString class] && [entry isEqualToString:@"$null"])
    return nil;
  Class cls =
      leaf ?: [self _classOfRecord:ifKindOf([NSDictionary class], entry)];
  if (!cls || ![self _allows:cls forKey:key])
    return nil;
  slot.cls = cls;
  bool isRead = false;
  @try {
    if (leaf)
      slot.object = entry;
    else
      [self _initializeObjectIn:slot from:entry];
    if (slot.object && !_error &&
        [_delegate respondsToSelector:@selector(unarchiver:didDecodeObject:)])
      [self _replaceObjectIn:slot
                        with:[_delegate unarchiver:self
                                   didDecodeObject:slot.object]];
    isRead = !_error;
  } @finally {
    slot.state = isRead ? Slot::Read : Slot::Failed;
  }
  return isRead ? slot.object : nil;
}

#pragma mark Values

- (id)_valueForRawKey:(NSString *)key {
  if (!_objects)
    raiseWithReason(NSInvalidUnarchiveOperationException,
                    @"The unarchiver is finished, or was given no archive.");
  return _error ? nil : [_record.values objectForKey:key];
}

- (NSString *)_nextKey {
  NSString *key = keyAtPosition(_record.nextPosition++);
  return [self _valueForRawKey:key] && [self _spend:1]
             ? key
             : failDecoding(self, @"There are no more values without keys.");
}

- (id)_objectForRawKey:(NSString *)key {
  id value = [self _valueForRawKey:key];
  Class leaf = [value isKindOfClass:[_NSKeyedArchiverUID class]]
                   ? Nil
                   : classOfLeaf(value);
  // What was encoded as a scalar is no object.
  if (!value || leaf == [NSNumber class])
    return nil;
  if (!leaf)
    return [self _objectFor:value key:key];
  return
      [self _allows:leaf forKey:key] && [self _spend:[(NSData *)value length]]
          ? value
          : nil;
}

- (NSNumber *)_numberForRawKey:(NSString *)key {
  id value = [self _valueForRawKey:key];
  if (_NSKeyedArchiverUID *uid = ifKindOf([_NSKeyedArchiverUID class], value);
      uid && uid->_index < _slots.size())
    value = _objects[uid->_index];
  if (!value || [value isKindOfClass:[NSNumber class]])
    return value;
  return failDecoding(self, @"The value for key '%@' is not a number.", key);
}

- (NSNumber *)_decodeNumberForKey:(NSString *)key {
  return [self _numberForRawKey:escapedKey(key)];
}

- (NSArray *)_decodeObjectsForKey:(NSString *)key {
  NSArray *references = ifKindOf([NSArray class], [self _valueForRawKey:key]);
  if (!references || ![self _spend:references.count * sizeof(id)])
    return failDecoding(self, @"The value for key '%@' is not a list.", key);
  NSMutableArray *objects =
      [[NSMutableArray alloc] initWithCapacity:references.count];
  for (id reference in references) {
    id object = [self _objectFor:reference key:key];
    if (!object)
      return failDecoding(self, @"An element of a collection is nil.");
    [objects addObject:object];
  }
  return objects;
}

- (void)_decodeRecordUsingBlock:(void(NS_NOESCAPE ^)(void))decode {
  NSUInteger index = [self _indexOf:[self _valueForRawKey:[self _nextKey]]];
  if (index != NSNotFound)
    [self _readRecord:ifKindOf([NSDictionary class], _objects[index])
           usingBlock:decode];
}

- (BOOL)containsValueForKey:(NSString *)key {
  return [self _valueForRawKey:escapedKey(key)] != nil;
}

- (id)decodeObject {
  return [self _objectForRawKey:keyAtPosition(_record.nextPosition++)];
}

- (id)decodeObjectForKey:(NSString *)key {
  return [self _objectForRawKey:escapedKey(key)];
}

- (id)decodeObjectOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key {
  Scoped<Allowed> allowed(_allowed, {classes, true});
  return [self decodeObjectForKey:key];
}

- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key {
  return _requiresSecureCoding ? [super decodeObjectOfClass:cls forKey:key]
                               : [self decodeObjectForKey:key];
}

- (int32_t)decodeInt32ForKey:(NSString *)key {
  int64_t value = [self decodeInt64ForKey:key];
  if (value == int32_t(value))
    return int32_t(value);
  if (_decodingFailurePolicy == NSDecodingFailurePolicyRaiseException)
    raiseInMethod(NSRangeException, self, _cmd,
                  @"the value for key '%@' does not fit in 32 bits", key);
  failDecoding(self, @"The value for key '%@' does not fit in 32 bits.", key);
  return 0;
}

- (int)decodeIntForKey:(NSString *)key {
  return [self decodeInt32ForKey:key];
}

- (void)encodeObject:(id)object forKey:(NSString *)key {
  raiseInMethod(NSInvalidUnarchiveOperationException, self, _cmd,
                @"an unarchiver cannot encode");
}

@end
