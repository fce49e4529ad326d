/* The basic types of Objective-C. */
#ifndef _OBJC_OBJC_H_
#define _OBJC_OBJC_H_

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The runtime defines these two itself, with isa as a union isa_t. */
#ifndef OBJC_TYPES_DEFINED
typedef struct objc_class *Class;

struct objc_object {
  Class isa;
};

typedef struct objc_object *id;
#endif

typedef struct objc_selector *SEL;

/* A method's function. Cast it to the method's real type before a call. */
#if OBJC_OLD_DISPATCH_PROTOTYPES
typedef id (*IMP)(id, SEL, ...);
#else
typedef void (*IMP)(void);
#endif

#if defined(__OBJC_BOOL_IS_BOOL) && __OBJC_BOOL_IS_BOOL
#define OBJC_BOOL_IS_BOOL 1
typedef bool BOOL;
#else
#define OBJC_BOOL_IS_BOOL 0
#define OBJC_BOOL_IS_CHAR 1
typedef signed char BOOL;
#endif
#define OBJC_BOOL_DEFINED

#ifdef __OBJC__
#define YES __objc_yes
#define NO __objc_no
#else
#define YES ((BOOL)1)
#define NO ((BOOL)0)
#endif

#ifndef nil
#if defined(__cplusplus) && __cplusplus >= 201103L
#define nil nullptr
#else
#define nil NULL
#endif
#endif

#ifndef Nil
#define Nil nil
#endif

OBJC_EXPORT const char *sel_getName(SEL sel);
OBJC_EXPORT SEL sel_registerName(const char *name);
OBJC_EXPORT SEL sel_getUid(const char *name);
OBJC_EXPORT BOOL sel_isMapped(SEL sel);
OBJC_EXPORT BOOL sel_isEqual(SEL lhs, SEL rhs);

OBJC_EXPORT const char *object_getClassName(id obj);

/* The extra bytes that class_createInstance put after the ivars. */
OBJC_EXPORT void *object_getIndexedIvars(id obj);

#endif
