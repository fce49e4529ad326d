#import "KeyValue/Accessors.h"
#import "Invocation/Signature.h"
#import "Support/Raise.h"
#import <Foundation/NSKeyValueCoding.h>
#import <Foundation/NSValue.h>
#include <cstring>
#import <objc/message.h>

using namespace foundation;

static std::string expand(std::string_view pattern, const char *key) {
  std::string name;
  for (size_t start; (start = pattern.find('<')) != pattern.npos;) {
    name += pattern.substr(0, start);
    bool capitalizes = pattern[start + 1] == 'K' && *key >= 'a' && *key <= 'z';
    name += capitalizes ? static_cast<char>(*key - 'a' + 'A') : *key;
    name += key + 1;
    pattern.remove_prefix(start + std::strlen("<key>"));
  }
  return name += pattern;
}

static SEL firstMethod(Class cls, std::initializer_list<const char *> patterns,
                       NSString *key) {
  const char *name = key.UTF8String;
  if (!name || !*name || std::strchr(name, ':'))
    return nullptr;
  for (const char *pattern : patterns) {
    SEL selector = sel_registerName(expand(pattern, name).c_str());
    if (class_respondsToSelector(cls, selector))
      return selector;
  }
  return nullptr;
}

SEL _NSKeyMethod(Class cls, const char *pattern, NSString *key) {
  return firstMethod(cls, {pattern}, key);
}

SEL _NSKeyGetter(Class cls, NSString *key) {
  return firstMethod(
      cls, {"get<Key>", "<key>", "is<Key>", "_get<Key>", "_<key>"}, key);
}

SEL _NSKeySetter(Class cls, NSString *key) {
  return firstMethod(cls, {"set<Key>:", "_set<Key>:", "setIs<Key>:"}, key);
}

Ivar _NSKeyVariable(id object, NSString *key) {
  const char *name = key.UTF8String;
  if (!name || !*name || ![[object class] accessInstanceVariablesDirectly])
    return nullptr;
  for (const char *pattern : {"_<key>", "_is<Key>", "<key>", "is<Key>"}) {
    Ivar variable = class_getInstanceVariable(object_getClass(object),
                                              expand(pattern, name).c_str());
    // NSObject's isa is a bit-packed word, not a plain pointer to a class.
    if (variable && ivar_getOffset(variable) != 0)
      return variable;
  }
  return nullptr;
}

static const char *unqualified(const char *type) {
  return type + std::strspn(type, "rnNoORVA");
}

static bool isObject(const char *type) {
  return *unqualified(type) == '@' || *unqualified(type) == '#';
}

template <class T> static T &as(void *storage) {
  return *static_cast<T *>(storage);
}

static id box(void *storage, const char *type) {
  switch (*unqualified(type)) {
  case 'v':
    return nil;
  case 'B':
    return [NSNumber numberWithBool:as<bool>(storage)];
  case 'c':
    return [NSNumber numberWithChar:as<signed char>(storage)];
  case 'C':
    return [NSNumber numberWithUnsignedChar:as<unsigned char>(storage)];
  case 's':
    return [NSNumber numberWithShort:as<short>(storage)];
  case 'S':
    return [NSNumber numberWithUnsignedShort:as<unsigned short>(storage)];
  case 'i':
  case 'l':
    return [NSNumber numberWithInt:as<int>(storage)];
  case 'I':
  case 'L':
    return [NSNumber numberWithUnsignedInt:as<unsigned>(storage)];
  case 'q':
    return [NSNumber numberWithLongLong:as<long long>(storage)];
  case 'Q':
    return
        [NSNumber numberWithUnsignedLongLong:as<unsigned long long>(storage)];
  case 'f':
    return [NSNumber numberWithFloat:as<float>(storage)];
  case 'd':
    return [NSNumber numberWithDouble:as<double>(storage)];
  case 'D':
    return [NSNumber numberWithDouble:as<long double>(storage)];
  default:
    return [NSValue valueWithBytes:storage objCType:unqualified(type)];
  }
}

/// Strings convert too, and have only some of NSNumber's accessors.
static void unbox(id value, void *storage, const char *type) {
  bool isString = [value isKindOfClass:[NSString class]];
  switch (*unqualified(type)) {
  case 'B':
    as<bool>(storage) = [value boolValue];
    break;
  case 'c':
    as<signed char>(storage) = isString ? [value boolValue] : [value charValue];
    break;
  case 'C':
    as<unsigned char>(storage) = [value longLongValue];
    break;
  case 's':
  case 'S':
    as<short>(storage) = [value longLongValue];
    break;
  case 'i':
  case 'I':
  case 'l':
  case 'L':
    as<int>(storage) = [value longLongValue];
    break;
  case 'q':
    as<long long>(storage) = [value longLongValue];
    break;
  case 'Q':
    as<unsigned long long>(storage) =
        isString ? [value longLongValue] : [value unsignedLongLongValue];
    break;
  case 'f':
    as<float>(storage) = [value floatValue];
    break;
  case 'd':
    as<double>(storage) = [value doubleValue];
    break;
  case 'D':
    as<long double>(storage) = [value doubleValue];
    break;
  default: {
    NSUInteger size = 0;
    NSGetSizeAndAlignment(type, &size, nullptr);
    [(NSValue *)value getValue:storage size:size];
  }
  }
}

/// Null for a method added without types, which is taken to deal in objects.
static const char *typesOf(Class cls, SEL selector) {
  const char *types =
      method_getTypeEncoding(class_getInstanceMethod(cls, selector));
  return types && *types ? types : nullptr;
}

static CallFrame frameForMessage(const CallLayout &layout, id object,
                                 SEL selector) {
  if (!layout.argument(0).isObject || layout.argument(1).code != ':')
    raiseInMethod(NSInvalidArgumentException, object, selector,
                  @"the type encoding is not a method's");
  CallFrame frame(layout);
  frame.set(layout.argument(0), &object);
  frame.set(layout.argument(1), &selector);
  return frame;
}

static std::vector<std::max_align_t> roomFor(const Slot &slot) {
  return std::vector<std::max_align_t>(slot.size / sizeof(std::max_align_t) +
                                       1);
}

template <class Result> static Result sendGetter(id object, SEL getter) {
  return reinterpret_cast<Result (*)(id, SEL)>(objc_msgSend)(object, getter);
}

id _NSCallGetter(id object, SEL getter) {
  const char *types = typesOf(object_getClass(object), getter);
  if (!types || isObject(types))
    return sendGetter<id>(object, getter);
  // The commonest scalars need no frame.
  switch (*types) {
  case 'i':
    return [NSNumber numberWithInt:sendGetter<int>(object, getter)];
  case 'q':
    return [NSNumber numberWithLong:sendGetter<long>(object, getter)];
  case 'Q':
    return [NSNumber
        numberWithUnsignedLong:sendGetter<unsigned long>(object, getter)];
  case 'd':
    return [NSNumber numberWithDouble:sendGetter<double>(object, getter)];
  }
  const CallLayout &layout = *Signature::forTypes(types).layout;
  if (layout.argumentCount() != 2)
    raiseInMethod(NSInvalidArgumentException, object, getter,
                  @"bad type encoding '%s' for a getter", types);
  const Slot &slot = requireLocated(layout.result(), object, getter);
  CallFrame frame = frameForMessage(layout, object, getter);
  makeCall(frame, layout.usesStret() ? objc_msgSend_stret : objc_msgSend,
           object, getter);
  auto result = roomFor(slot);
  frame.get(slot, result.data());
  return box(result.data(), slot.encoding.c_str());
}

BOOL _NSCallSetter(id object, Class cls, SEL setter, id value) {
  const char *types = typesOf(cls, setter);
  const CallLayout &layout =
      *Signature::forTypes(types ? types : "v@:@").layout;
  if (layout.argumentCount() != 3)
    raiseInMethod(NSInvalidArgumentException, object, setter,
                  @"bad type encoding '%s' for a setter", types);
  const Slot &parameter = requireLocated(layout.argument(2), object, setter);
  IMP method = class_getMethodImplementation(cls, setter);
  if (parameter.isObject && layout.result().code == 'v') {
    reinterpret_cast<void (*)(id, SEL, id)>(method)(object, setter, value);
    return YES;
  }
  if (!parameter.isObject && !value)
    return NO;
  auto argument = roomFor(parameter);
  if (parameter.isObject)
    as<id>(argument.data()) = value;
  else
    unbox(value, argument.data(), parameter.encoding.c_str());
  CallFrame frame = frameForMessage(layout, object, setter);
  frame.set(parameter, argument.data());
  makeCall(frame, method, object, setter);
  return YES;
}

static void *addressOf(id object, Ivar variable) {
  return reinterpret_cast<char *>(object) + ivar_getOffset(variable);
}

/// An ivar's encoding names the fields of its structs, which @encode does not.
static std::string withoutNames(const char *type) {
  std::string plain;
  for (bool isName = false; *type; type++)
    if (*type == '"')
      isName = !isName;
    else if (!isName)
      plain += *type;
  return plain;
}

id _NSReadVariable(id object, Ivar variable) {
  const char *type = ivar_getTypeEncoding(variable);
  return isObject(type)
             ? object_getIvar(object, variable)
             : box(addressOf(object, variable), withoutNames(type).c_str());
}

BOOL _NSWriteVariable(id object, Ivar variable, id value) {
  const char *type = ivar_getTypeEncoding(variable);
  if (isObject(type))
    object_setIvarWithStrongDefault(
        object, variable,
        std::strncmp(type, "@?", 2) ? value : [[value copy] autorelease]);
  else if (value)
    unbox(value, addressOf(object, variable), type);
  return value || isObject(type);
}
