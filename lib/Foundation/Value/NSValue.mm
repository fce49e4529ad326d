#import "Data/DataView.h"
#import "Support/Raise.h"
#include <string.h>
#include <string>

using namespace foundation;

static NSUInteger sizeOfType(const char *type) {
  NSUInteger size;
  NSGetSizeAndAlignment(type, &size, nullptr);
  return size;
}

static std::string contentsOf(NSValue *value) {
  std::string bytes(sizeOfType(value.objCType), 0);
  [value getValue:bytes.data()];
  return bytes;
}

template <class Contents> static Contents unbox(NSValue *value) {
  Contents contents;
  [value getValue:&contents size:sizeof contents];
  return contents;
}

@interface NSValue (GeometryDescription)
- (NSString *)_geometryDescription;
@end

@interface NSConcreteValue : NSValue
@end

@implementation NSConcreteValue {
  std::string _type;
  std::string _bytes;
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
  if (!value || !type)
    raiseInMethod(NSInvalidArgumentException, self, _cmd, @"NULL argument");
  if ((self = [super init])) {
    _type = type;
    _bytes.assign(static_cast<const char *>(value), sizeOfType(type));
  }
  return self;
}

- (const char *)objCType {
  return _type.c_str();
}

- (void)getValue:(void *)value {
  memcpy(value, _bytes.data(), _bytes.size());
}

@end

@implementation NSValue

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSValue class])
    return [NSConcreteValue allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
  raiseAbstractMethod(self, _cmd);
}

- (const char *)objCType {
  raiseAbstractMethod(self, _cmd);
}

- (void)getValue:(void *)value {
  raiseAbstractMethod(self, _cmd);
}

+ (NSValue *)valueWithBytes:(const void *)value objCType:(const char *)type {
  return [[NSValue alloc] initWithBytes:value objCType:type];
}

+ (NSValue *)value:(const void *)value withObjCType:(const char *)type {
  return [self valueWithBytes:value objCType:type];
}

+ (NSValue *)valueWithPointer:(const void *)pointer {
  return [self valueWithBytes:&pointer objCType:@encode(void *)];
}

- (void)getValue:(void *)value size:(NSUInteger)size {
  if (size != sizeOfType(self.objCType))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"a value of type %s does not have size %lu", self.objCType,
                  size);
  [self getValue:value];
}

- (void *)pointerValue {
  return unbox<void *>(self);
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqualToValue:(NSValue *)other {
  return other && strcmp(self.objCType, other.objCType) == 0 &&
         contentsOf(self) == contentsOf(other);
}

- (BOOL)isEqual:(id)other {
  return other == self ||
         ([other isKindOfClass:[NSValue class]] && [self isEqualToValue:other]);
}

- (NSUInteger)hash {
  return std::hash<std::string>()(contentsOf(self));
}

- (NSString *)description {
  if (strcmp(self.objCType, @encode(NSRange)) == 0)
    return [@"NSRange: "
        stringByAppendingString:NSStringFromRange(self.rangeValue)];
  return [self _geometryDescription] ?: newData(contentsOf(self)).description;
}

@end

@implementation NSValue (NSValueRangeExtensions)

+ (NSValue *)valueWithRange:(NSRange)range {
  return [self valueWithBytes:&range objCType:@encode(NSRange)];
}

- (NSRange)rangeValue {
  return unbox<NSRange>(self);
}

@end
