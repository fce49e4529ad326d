// NSObject and its protocol. Foundation's categories replace the methods that
// need its types.
#include "Builtins/Builtins.h"
#include "Classes/Hierarchy.h"
#include "Dispatch/Forward.h"
#include "Dispatch/Lookup.h"

OBJC_EXPORT long rootIsaOffset asm("OBJC_IVAR_$_NSObject.isa");
long rootIsaOffset = 0;

namespace NSObject {

// An instance answers for the class that it says it has, and a class for its
// metaclass.

static Class ownClass(id self, SEL) { return classOf(self); }

static Class superclass(id self, SEL) {
  return class_getSuperclass(objc_opt_class(self));
}

static BOOL isMemberOfClass(id self, SEL, Class cls) {
  return objc_opt_class(self) == cls;
}

static BOOL isKindOfClass(id self, SEL, Class cls) {
  Class own = objc_opt_class(self);
  return own && own->inheritsFrom(cls);
}

static BOOL respondsToSelector(id self, SEL, SEL sel) {
  return class_respondsToSelector(objc_opt_class(self), sel);
}

static Class classItself(Class self, SEL) { return self; }

static Class classSuperclass(Class self, SEL) { return self->getSuperclass(); }

static BOOL classIsMemberOfClass(Class self, SEL, Class cls) {
  return self->ISA() == cls;
}

static BOOL classIsKindOfClass(Class self, SEL, Class cls) {
  return self->ISA()->inheritsFrom(cls);
}

static BOOL classRespondsToSelector(Class self, SEL, SEL sel) {
  return class_respondsToSelector(self->ISA(), sel);
}

static BOOL isSubclassOfClass(Class self, SEL, Class cls) {
  return self->inheritsFrom(cls);
}

static BOOL instancesRespondToSelector(Class self, SEL, SEL sel) {
  return class_respondsToSelector(self, sel);
}

static BOOL classConformsToProtocol(Class self, SEL, Protocol *protocol) {
  for (Class cls = self; cls; cls = cls->getSuperclass())
    if (class_conformsToProtocol(cls, protocol))
      return YES;
  return NO;
}

static BOOL conformsToProtocol(id self, SEL _cmd, Protocol *protocol) {
  return classConformsToProtocol(objc_opt_class(self), _cmd, protocol);
}

static unsigned long hash(id self, SEL) { return _objc_rootHash(self); }

static BOOL isEqual(id self, SEL, id other) { return self == other; }

static id description(id, SEL) { return nullptr; }

static id debugDescription(id self, SEL) {
  return send(self, SELECTOR(description));
}

// Sending and forwarding

static void doesNotRecognizeSelector(id self, SEL, SEL sel) {
  reportUnrecognizedSelector(self, sel);
}

static SEL checked(id self, SEL sel) {
  if (!sel)
    send<void>(self, SELECTOR(doesNotRecognizeSelector), sel);
  return sel;
}

template <class... Objects>
static id performSelector(id self, SEL, SEL sel, Objects... objects) {
  return send(self, checked(self, sel), objects...);
}

static IMP methodForSelector(id self, SEL, SEL sel) {
  return class_getMethodImplementation(classOf(self), checked(self, sel));
}

static IMP instanceMethodForSelector(Class self, SEL, SEL sel) {
  return class_getMethodImplementation(self, checked(self, sel));
}

static BOOL resolveMethod(Class, SEL, SEL) { return NO; }

static id forwardingTargetForSelector(id, SEL, SEL) { return nullptr; }

static id methodSignatureForSelector(id self, SEL _cmd, SEL) {
  _objc_fatal("%c[NSObject %s] is not available without Foundation",
              classOf(self)->methodSign(), sel_getName(_cmd));
}

static void forwardInvocation(id self, SEL, id invocation) {
  send<void>(self, SELECTOR(doesNotRecognizeSelector),
             send<SEL>(invocation, SELECTOR(selector)));
}

// Life and death

static id alloc(Class self, SEL) { return _objc_rootAlloc(self); }

static id allocWithZone(Class self, SEL, _NSZone *zone) {
  return _objc_rootAllocWithZone(self, zone);
}

static id new_(Class self, SEL) { return objc_alloc_init(self); }

static id init(id self, SEL) { return _objc_rootInit(self); }

static void dealloc(id self, SEL) { _objc_rootDealloc(self); }

static id retain(id self, SEL) { return _objc_rootRetain(self); }

static void release(id self, SEL) { _objc_rootRelease(self); }

static id autorelease(id self, SEL) { return _objc_rootAutorelease(self); }

static unsigned long retainCount(id self, SEL) {
  return _objc_rootRetainCount(self);
}

static BOOL allowsWeakReference(id self, SEL) {
  return !_objc_rootIsDeallocating(self);
}

static BOOL retainWeakReference(id self, SEL) {
  return _objc_rootTryRetain(self);
}

static _NSZone *zone(id, SEL) { return nullptr; }

static id copy(id self, SEL) {
  return send(self, SELECTOR(copyWithZone), zone(self, nullptr));
}

static id mutableCopy(id self, SEL) {
  return send(self, SELECTOR(mutableCopyWithZone), zone(self, nullptr));
}

static constinit struct {
  property_list_t header = {sizeof(property_t), 4};
  property_t entries[4] = {{"hash", "TQ,R"},
                           {"superclass", "T#,R"},
                           {"description", R"(T@"NSString",R,C)"},
                           {"debugDescription", R"(T@"NSString",?,R,C)"}};
} properties;

static void defineClass() {
  static struct {
    ivar_list_t header = {sizeof(ivar_t), 1};
    ivar_t isa = {reinterpret_cast<int32_t *>(&rootIsaOffset), "isa", "#", 3,
                  8};
  } ivars;

  defineBuiltinClass({
      .cls = &rootClass,
      .meta = &rootMetaclass,
      .superclass = nullptr,
      .name = "NSObject",
      .instanceSize = sizeof(objc_object),
      .instanceMethods =
          {
              {"init", init},
              {"dealloc", dealloc},
              {"retain", retain},
              {"release", release, OnewayVoidEncoding},
              {"autorelease", autorelease},
              {"retainCount", retainCount},
              {"allowsWeakReference", allowsWeakReference},
              {"retainWeakReference", retainWeakReference},
              {"copy", copy},
              {"mutableCopy", mutableCopy},
              {"class", ownClass},
              {"superclass", superclass},
              {"isMemberOfClass:", isMemberOfClass},
              {"isKindOfClass:", isKindOfClass},
              {"respondsToSelector:", respondsToSelector},
              {"conformsToProtocol:", conformsToProtocol},
          },
      .classMethods =
          {
              {"load", doNothing},
              {"initialize", doNothing},
              {"alloc", alloc},
              {"allocWithZone:", allocWithZone},
              {"new", new_},
              {"init", returnSelf},
              {"dealloc", doNothing},
              {"retain", returnSelf},
              {"release", doNothing, OnewayVoidEncoding},
              {"autorelease", returnSelf},
              {"retainCount", returnMaxCount},
              {"allowsWeakReference", returnYes},
              {"retainWeakReference", returnYes},
              {"copy", returnSelf},
              {"mutableCopy", returnSelf},
              {"copyWithZone:", copyAsSelf},
              {"mutableCopyWithZone:", copyAsSelf},
              {"class", classItself},
              {"superclass", classSuperclass},
              {"isMemberOfClass:", classIsMemberOfClass},
              {"isKindOfClass:", classIsKindOfClass},
              {"isSubclassOfClass:", isSubclassOfClass},
              {"respondsToSelector:", classRespondsToSelector},
              {"instancesRespondToSelector:", instancesRespondToSelector},
              {"conformsToProtocol:", classConformsToProtocol},
              {"instanceMethodForSelector:", instanceMethodForSelector},
              {"instanceMethodSignatureForSelector:",
               methodSignatureForSelector},
              {"resolveInstanceMethod:", resolveMethod},
              {"resolveClassMethod:", resolveMethod},
          },
      .sharedMethods =
          {
              {"self", returnSelf},
              {"hash", hash},
              {"isEqual:", isEqual},
              {"isProxy", returnNo},
              {"zone", zone},
              {"description", description},
              {"debugDescription", debugDescription},
              {"performSelector:", performSelector<>},
              {"performSelector:withObject:", performSelector<id>},
              {"performSelector:withObject:withObject:",
               performSelector<id, id>},
              {"methodForSelector:", methodForSelector},
              {"forwardingTargetForSelector:", forwardingTargetForSelector},
              {"methodSignatureForSelector:", methodSignatureForSelector},
              {"forwardInvocation:", forwardInvocation},
              {"doesNotRecognizeSelector:", doesNotRecognizeSelector},
          },
      .ivars = &ivars.header,
      .properties = &properties.header,
  });
}

static void defineProtocol() {
  Protocol *protocol = objc_allocateProtocol("NSObject");
  auto declare = [protocol](const char *name, BOOL isRequired) {
    SEL sel = sel_registerName(name);
    protocol_addMethodDescription(
        protocol, sel, class_getInstanceMethod(&rootClass, sel)->types,
        isRequired, YES);
  };
  for (const char *name :
       {"isEqual:", "class", "self", "performSelector:",
        "performSelector:withObject:", "performSelector:withObject:withObject:",
        "isProxy", "isKindOfClass:", "isMemberOfClass:", "conformsToProtocol:",
        "respondsToSelector:", "retain", "release", "autorelease",
        "retainCount", "zone", "hash", "superclass", "description"})
    declare(name, YES);
  declare("debugDescription", NO);
  protocol->instanceProperties = &properties.header;
  objc_registerProtocol(protocol);
  class_addProtocol(&rootClass, protocol);
  class_addProtocol(&rootMetaclass, protocol);
}

} // namespace NSObject

void defineNSObject() {
  NSObject::defineClass();
  NSObject::defineProtocol();
  Guard guard(runtimeLock);
  recordDefaultMethods(&rootClass);
}
