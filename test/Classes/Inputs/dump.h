// Prints all that the runtime knows of a class or a protocol.
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

static void dumpProperties(objc_property_t *properties) {
  for (unsigned i = 0; properties && properties[i]; i++)
    printf("  property %s %s\n", property_getName(properties[i]),
           property_getAttributes(properties[i]));
  free(properties);
}

static void dumpAdopted(Protocol *__unsafe_unretained *protocols) {
  for (unsigned i = 0; protocols && protocols[i]; i++)
    printf("  adopts %s\n", protocol_getName(protocols[i]));
  free(protocols);
}

static void dumpLayout(const char *kind, const uint8_t *layout) {
  if (!layout)
    return;
  printf("  %s", kind);
  for (; *layout; layout++)
    printf(" %02x", *layout);
  puts("");
}

// No function gives these, so follow objc4's structures: bits, class_rw_t, and
// from there the compiler's record, or a class_rw_ext_t that starts with it.
static const unsigned *compiledRecord(Class cls) {
  unsigned long bits = ((const unsigned long *)(__bridge void *)cls)[4];
  unsigned long ro_or_rw_ext = ((const unsigned long *)(bits & ~7UL))[1];
  if (ro_or_rw_ext & 1)
    return *(const unsigned **)(ro_or_rw_ext - 1);
  return (const unsigned *)ro_or_rw_ext;
}

static void dumpSide(Class cls) {
  Method *methods = class_copyMethodList(cls, NULL);
  const unsigned *record = compiledRecord(cls);
  printf("%s %s : %s, flags %#x, bytes %u to %u\n",
         class_isMetaClass(cls) ? "metaclass" : "class", class_getName(cls),
         class_getName(class_getSuperclass(cls)), record[0], record[1],
         record[2]);
  dumpLayout("strong", class_getIvarLayout(cls));
  dumpLayout("weak", class_getWeakIvarLayout(cls));
  Ivar *ivars = class_copyIvarList(cls, NULL);
  for (unsigned i = 0; ivars && ivars[i]; i++) {
    const unsigned *words = (const unsigned *)ivars[i];
    printf("  ivar %s %s at %td, alignment 2^%u, size %u\n",
           ivar_getName(ivars[i]), ivar_getTypeEncoding(ivars[i]),
           ivar_getOffset(ivars[i]), words[6], words[7]);
  }
  for (unsigned i = 0; methods && methods[i]; i++)
    printf("  method %s %s\n", sel_getName(method_getName(methods[i])),
           method_getTypeEncoding(methods[i]));
  dumpProperties(class_copyPropertyList(cls, NULL));
  dumpAdopted(class_copyProtocolList(cls, NULL));
  free(ivars);
  free(methods);
}

static inline void dumpClass(const char *name) {
  Class cls = objc_lookUpClass(name);
  dumpSide(cls);
  dumpSide(object_getClass(cls));
}

static inline void dumpProtocol(const char *name) {
  Protocol *protocol = objc_getProtocol(name);
  printf("protocol %s%s\n", name, protocol ? "" : " has no record");
  for (int list = 0; list < 4; list++) {
    BOOL required = list < 2, instance = list % 2 == 0;
    struct objc_method_description *methods =
        protocol_copyMethodDescriptionList(protocol, required, instance, NULL);
    for (unsigned i = 0; methods && methods[i].name; i++)
      printf("  %s %c%s %s %s\n", required ? "required" : "optional",
             instance ? '-' : '+', sel_getName(methods[i].name),
             methods[i].types,
             _protocol_getMethodTypeEncoding(protocol, methods[i].name,
                                             required, instance));
    free(methods);
  }
  dumpProperties(protocol_copyPropertyList2(protocol, NULL, YES, YES));
  dumpProperties(protocol_copyPropertyList2(protocol, NULL, YES, NO));
  dumpAdopted(protocol_copyProtocolList(protocol, NULL));
}
