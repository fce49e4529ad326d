// The classes that let blocks answer messages.
#include "Blocks/Blocks.h"
#include "Builtins/Builtins.h"

static id copy(id self, SEL) { return objc_retainBlock(self); }

static id copyWithZone(id self, SEL, _NSZone *) {
  return objc_retainBlock(self);
}

static void invoke(Block_layout *self, SEL) { self->invoke(self); }

static void release(id self, SEL) { _Block_release(self); }

static id autorelease(id self, SEL) { return _objc_rootAutorelease(self); }

static unsigned long returnOne(id, SEL) { return 1; }

static unsigned long retainCount(Block_layout *self, SEL) {
  return self->retainCount;
}

static BOOL allowsWeakReference(Block_layout *self, SEL) {
  return self->retainCount != 0;
}

static BOOL retainWeakReference(Block_layout *self, SEL) {
  return tryRetainBlock(self);
}

static void defineConcreteClass(void **storage, const char *name,
                                BuiltinMethods methods) {
  if (storage[0] != &ownBlockClassMark)
    return;
  defineBuiltinClass({
      .cls = reinterpret_cast<Class>(storage),
      .meta = new objc_class(),
      .superclass = &blockClass,
      .name = name,
      .instanceSize = sizeof(objc_object),
      .instanceMethods = methods,
  });
}

void defineBlockClasses() {
  // Only a heap block is counted.
  defineBuiltinClass({
      .cls = &blockClass,
      .meta = &blockMetaclass,
      .superclass = &rootClass,
      .name = "NSBlock",
      .instanceSize = sizeof(objc_object),
      .flags = RO_REQUIRES_RAW_ISA,
      .instanceMethods =
          {
              {"copy", copy},
              {"copyWithZone:", copyWithZone},
              {"invoke", invoke},
              {"retain", returnSelf},
              {"release", doNothing, OnewayVoidEncoding},
              {"autorelease", returnSelf},
              {"retainCount", returnOne},
              {"allowsWeakReference", returnYes},
              {"retainWeakReference", returnYes},
          },
  });
  defineConcreteClass(_NSConcreteGlobalBlock, "__NSGlobalBlock__", {});
  defineConcreteClass(_NSConcreteStackBlock, "__NSStackBlock__", {});
  defineConcreteClass(_NSConcreteMallocBlock, "__NSMallocBlock__",
                      {
                          {"retain", copy},
                          {"release", release, OnewayVoidEncoding},
                          {"autorelease", autorelease},
                          {"retainCount", retainCount},
                          {"allowsWeakReference", allowsWeakReference},
                          {"retainWeakReference", retainWeakReference},
                      });
}
