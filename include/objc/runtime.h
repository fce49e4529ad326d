/* Introspection, and changing classes at run time.
 *
 * A function named ...copy... returns memory that the caller frees. Lists end
 * with a null entry, and an empty list is NULL. */
#ifndef _OBJC_RUNTIME_H
#define _OBJC_RUNTIME_H

#include <objc/objc.h>
#include <stdarg.h>

#ifndef OBJC_TYPES_DEFINED
typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_property *objc_property_t;

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif
#endif

struct objc_method_description {
  SEL name;
  char *types;
};

typedef struct {
  const char *name;
  const char *value;
} objc_property_attribute_t;

/* Objects */

OBJC_EXPORT Class object_getClass(id obj);
OBJC_EXPORT Class object_setClass(id obj, Class cls);
OBJC_EXPORT BOOL object_isClass(id obj);
OBJC_EXPORT id object_copy(id obj, size_t extraBytes) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id object_dispose(id obj) OBJC_ARC_UNAVAILABLE;

/* These honour __strong and __weak. An ivar of unknown ownership is assigned
 * unretained, or retained by the ...WithStrongDefault forms. */
OBJC_EXPORT id object_getIvar(id obj, Ivar ivar);
OBJC_EXPORT void object_setIvar(id obj, Ivar ivar, id value);
OBJC_EXPORT void object_setIvarWithStrongDefault(id obj, Ivar ivar, id value);
OBJC_EXPORT Ivar object_getInstanceVariable(
    id obj, const char *name, void **outValue) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Ivar object_setInstanceVariable(id obj, const char *name,
                                            void *value) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Ivar object_setInstanceVariableWithStrongDefault(
    id obj, const char *name, void *value) OBJC_ARC_UNAVAILABLE;

OBJC_EXPORT id class_createInstance(Class cls,
                                    size_t extraBytes) OBJC_RETURNS_RETAINED;
/* A non-null zone gives the instance a raw isa. */
OBJC_EXPORT id class_createInstanceFromZone(Class cls, size_t extraBytes,
                                            void *zone) OBJC_ARC_UNAVAILABLE;
/* `bytes` is zeroed, aligned, and at least class_getInstanceSize long. */
OBJC_EXPORT id objc_constructInstance(Class cls,
                                      void *bytes) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void *objc_destructInstance(id obj) OBJC_ARC_UNAVAILABLE;

/* Finding classes */

OBJC_EXPORT Class objc_getClass(const char *name);
OBJC_EXPORT Class objc_getMetaClass(const char *name);
OBJC_EXPORT Class objc_lookUpClass(const char *name);
OBJC_EXPORT Class objc_getRequiredClass(const char *name);
OBJC_EXPORT int objc_getClassList(Class *buffer, int bufferCount);
OBJC_EXPORT Class *objc_copyClassList(unsigned int *outCount);

/* For objc_enumerateClasses: the classes that were made at run time. */
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

#if defined(__BLOCKS__) && defined(__OBJC__)
/* `image` is a handle from dlopen, an image's base address, or NULL for the
 * caller's image. Each of the next three narrows the search unless it is NULL.
 */
OBJC_EXPORT void objc_enumerateClasses(
    const void *image, const char *namePrefix, Protocol *conformingTo,
    Class subclassing,
    void(__attribute__((noescape)) ^ block)(Class cls, BOOL *stop));
#endif

/* Classes */

OBJC_EXPORT const char *class_getName(Class cls);
OBJC_EXPORT BOOL class_isMetaClass(Class cls);
OBJC_EXPORT Class class_getSuperclass(Class cls);
OBJC_EXPORT Class class_setSuperclass(Class cls, Class newSuper);
OBJC_EXPORT int class_getVersion(Class cls);
OBJC_EXPORT void class_setVersion(Class cls, int version);
OBJC_EXPORT size_t class_getInstanceSize(Class cls);

OBJC_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);
OBJC_EXPORT Ivar class_getClassVariable(Class cls, const char *name);
OBJC_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *outCount);
OBJC_EXPORT const uint8_t *class_getIvarLayout(Class cls);
OBJC_EXPORT const uint8_t *class_getWeakIvarLayout(Class cls);

OBJC_EXPORT Method class_getInstanceMethod(Class cls, SEL name);
OBJC_EXPORT Method class_getClassMethod(Class cls, SEL name);
OBJC_EXPORT IMP class_getMethodImplementation(Class cls, SEL name);
OBJC_EXPORT IMP class_getMethodImplementation_stret(Class cls, SEL name);
OBJC_EXPORT BOOL class_respondsToSelector(Class cls, SEL sel);
OBJC_EXPORT Method *class_copyMethodList(Class cls, unsigned int *outCount);

OBJC_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
OBJC_EXPORT Protocol * OBJC_UNSAFE_UNRETAINED *
    class_copyProtocolList(Class cls, unsigned int *outCount);

OBJC_EXPORT objc_property_t class_getProperty(Class cls, const char *name);
OBJC_EXPORT objc_property_t *class_copyPropertyList(Class cls,
                                                    unsigned int *outCount);

/* Changing classes */

OBJC_EXPORT BOOL class_addMethod(Class cls, SEL name, IMP imp,
                                 const char *types);
OBJC_EXPORT IMP class_replaceMethod(Class cls, SEL name, IMP imp,
                                    const char *types);
OBJC_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);
OBJC_EXPORT BOOL class_addProperty(Class cls, const char *name,
                                   const objc_property_attribute_t *attributes,
                                   unsigned int attributeCount);
OBJC_EXPORT void
class_replaceProperty(Class cls, const char *name,
                      const objc_property_attribute_t *attributes,
                      unsigned int attributeCount);

/* Building classes. Ivars and layouts can be set only before registration. */

OBJC_EXPORT Class objc_allocateClassPair(Class superclass, const char *name,
                                         size_t extraBytes);
OBJC_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size,
                               uint8_t log2Alignment, const char *types);
OBJC_EXPORT void class_setIvarLayout(Class cls, const uint8_t *layout);
OBJC_EXPORT void class_setWeakIvarLayout(Class cls, const uint8_t *layout);
OBJC_EXPORT void objc_registerClassPair(Class cls);
OBJC_EXPORT void objc_disposeClassPair(Class cls);
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name,
                                      size_t extraBytes);

/* Methods */

OBJC_EXPORT SEL method_getName(Method m);
OBJC_EXPORT IMP method_getImplementation(Method m);
OBJC_EXPORT const char *method_getTypeEncoding(Method m);
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method m);
OBJC_EXPORT char *method_copyReturnType(Method m);
OBJC_EXPORT char *method_copyArgumentType(Method m, unsigned int index);
OBJC_EXPORT void method_getReturnType(Method m, char *dst, size_t dstLength);
OBJC_EXPORT void method_getArgumentType(Method m, unsigned int index, char *dst,
                                        size_t dstLength);
OBJC_EXPORT struct objc_method_description *method_getDescription(Method m);
OBJC_EXPORT IMP method_setImplementation(Method m, IMP imp);
OBJC_EXPORT void method_exchangeImplementations(Method m1, Method m2);

/* Instance variables */

OBJC_EXPORT const char *ivar_getName(Ivar v);
OBJC_EXPORT const char *ivar_getTypeEncoding(Ivar v);
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar v);

/* Properties */

OBJC_EXPORT const char *property_getName(objc_property_t property);
OBJC_EXPORT const char *property_getAttributes(objc_property_t property);
OBJC_EXPORT objc_property_attribute_t *
property_copyAttributeList(objc_property_t property, unsigned int *outCount);
OBJC_EXPORT char *property_copyAttributeValue(objc_property_t property,
                                              const char *attributeName);

/* Protocols */

OBJC_EXPORT Protocol *objc_getProtocol(const char *name);
OBJC_EXPORT Protocol * OBJC_UNSAFE_UNRETAINED *
    objc_copyProtocolList(unsigned int *outCount);
OBJC_EXPORT const char *protocol_getName(Protocol *proto);
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *proto, Protocol *other);
OBJC_EXPORT BOOL protocol_isEqual(Protocol *proto, Protocol *other);
OBJC_EXPORT struct objc_method_description
protocol_getMethodDescription(Protocol *proto, SEL sel, BOOL isRequiredMethod,
                              BOOL isInstanceMethod);
OBJC_EXPORT struct objc_method_description *
protocol_copyMethodDescriptionList(Protocol *proto, BOOL isRequiredMethod,
                                   BOOL isInstanceMethod,
                                   unsigned int *outCount);
OBJC_EXPORT objc_property_t protocol_getProperty(Protocol *proto,
                                                 const char *name,
                                                 BOOL isRequiredProperty,
                                                 BOOL isInstanceProperty);
OBJC_EXPORT objc_property_t *protocol_copyPropertyList(Protocol *proto,
                                                       unsigned int *outCount);
OBJC_EXPORT objc_property_t *
protocol_copyPropertyList2(Protocol *proto, unsigned int *outCount,
                           BOOL isRequiredProperty, BOOL isInstanceProperty);
OBJC_EXPORT Protocol * OBJC_UNSAFE_UNRETAINED *
    protocol_copyProtocolList(Protocol *proto, unsigned int *outCount);

/* Building protocols. One can be changed only before its registration. */

OBJC_EXPORT Protocol *objc_allocateProtocol(const char *name);
OBJC_EXPORT void protocol_addMethodDescription(Protocol *proto, SEL name,
                                               const char *types,
                                               BOOL isRequiredMethod,
                                               BOOL isInstanceMethod);
OBJC_EXPORT void protocol_addProtocol(Protocol *proto, Protocol *addition);
OBJC_EXPORT void
protocol_addProperty(Protocol *proto, const char *name,
                     const objc_property_attribute_t *attributes,
                     unsigned int attributeCount, BOOL isRequiredProperty,
                     BOOL isInstanceProperty);
OBJC_EXPORT void objc_registerProtocol(Protocol *proto);

/* Images: executables and shared libraries that hold Objective-C. */

OBJC_EXPORT const char **objc_copyImageNames(unsigned int *outCount);
OBJC_EXPORT const char *class_getImageName(Class cls);
OBJC_EXPORT const char **objc_copyClassNamesForImage(const char *image,
                                                     unsigned int *outCount);

/* Hooks */

OBJC_EXPORT void objc_enumerationMutation(id obj);
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id));

/* The handlers are entered with the message's own registers and stack, once
 * resolution and -forwardingTargetForSelector: have found nothing. */
OBJC_EXPORT void objc_setForwardHandler(void *fwd, void *fwd_stret);

/* Asked by objc_getClass for a name that the runtime does not know. */
typedef BOOL (*objc_hook_getClass)(const char *name, Class *outClass);
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass newValue,
                                       objc_hook_getClass *outOldValue);

typedef BOOL (*objc_hook_getImageName)(Class cls, const char **outImageName);
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName newValue,
                                           objc_hook_getImageName *outOldValue);

/* Blocks as methods. The block takes self and the arguments, but no _cmd. */

OBJC_EXPORT IMP imp_implementationWithBlock(id block);
OBJC_EXPORT id imp_getBlock(IMP imp);
OBJC_EXPORT BOOL imp_removeBlock(IMP imp);

/* Weak references */

OBJC_EXPORT id objc_loadWeak(id *location);
OBJC_EXPORT id objc_storeWeak(id *location, id obj);

/* Associated objects */

typedef uintptr_t objc_AssociationPolicy;
enum {
  OBJC_ASSOCIATION_ASSIGN = 0,
  OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
  OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
  OBJC_ASSOCIATION_RETAIN = 01401,
  OBJC_ASSOCIATION_COPY = 01403
};

OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id value,
                                          objc_AssociationPolicy policy);
OBJC_EXPORT id objc_getAssociatedObject(id object, const void *key);
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

/* The characters of a type encoding */

#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_BFLD 'b'
#define _C_BOOL 'B'
#define _C_VOID 'v'
#define _C_UNDEF '?'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_INOUT 'N'
#define _C_OUT 'o'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'

#endif
