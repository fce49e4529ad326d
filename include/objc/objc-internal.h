/* For root classes and libraries such as Foundation. */
#ifndef _OBJC_INTERNAL_H
#define _OBJC_INTERNAL_H

#include <objc/objc-abi.h>

/* NSObject's own behaviour, for other root classes to share. */

OBJC_EXPORT id _objc_rootAlloc(Class cls);
OBJC_EXPORT id _objc_rootAllocWithZone(Class cls, void *zone);
OBJC_EXPORT id _objc_rootInit(id obj);
OBJC_EXPORT void _objc_rootDealloc(id obj);
OBJC_EXPORT id _objc_rootRetain(id obj);
OBJC_EXPORT void _objc_rootRelease(id obj);
/* Releases, but leaves -dealloc to the caller. */
OBJC_EXPORT bool _objc_rootReleaseWasZero(id obj);
/* Fails if the object is deallocating. */
OBJC_EXPORT bool _objc_rootTryRetain(id obj);
OBJC_EXPORT bool _objc_rootIsDeallocating(id obj);
OBJC_EXPORT id _objc_rootAutorelease(id obj);
OBJC_EXPORT uintptr_t _objc_rootRetainCount(id obj);
OBJC_EXPORT uintptr_t _objc_rootHash(id obj);

/* The handler's result becomes the result of the allocation that failed. */
OBJC_EXPORT void _objc_setBadAllocHandler(id (*handler)(Class cls));

/* objc_allocateClassPair, in zeroed memory that the caller owns. */
OBJC_EXPORT Class objc_initializeClassPair(Class superclass, const char *name,
                                           Class cls, Class metacls);

/* Changes the name that a class reports, but not its symbols. `name` must last.
 * If another class has it already, a search by name still finds that one. */
OBJC_EXPORT void _objc_setClassName(Class cls, const char *name);

/* Store nil, where the plain forms abort, if the object is deallocating. */
OBJC_EXPORT id objc_initWeakOrNil(id *location, id obj);
OBJC_EXPORT id objc_storeWeakOrNil(id *location, id obj);

OBJC_EXPORT void _objc_autoreleasePoolPrint(void);
/* Logs each message to /tmp/msgSends-PID, which only the user can read. */
OBJC_EXPORT void instrumentObjcMessageSends(BOOL flag);
OBJC_EXPORT void _objc_flush_caches(Class cls);

/* A block's function. It takes the block, and then the block's arguments. */
typedef void (*_objc_block_function)(void *block);
OBJC_EXPORT _objc_block_function _Block_get_invoke_fn(const void *block);

/* The encoding with class names and block signatures, if there is one. */
OBJC_EXPORT const char *_protocol_getMethodTypeEncoding(Protocol *proto,
                                                        SEL sel,
                                                        BOOL isRequiredMethod,
                                                        BOOL isInstanceMethod);

/* Tagged pointers: objects that are only a value, and are never counted.
 * Bit 63 is set, bits 60 to 62 are the tag and bits 3 to 59 the payload. The
 * rest are clear, since C++ requires a pointer to be aligned. Tag 7 stands
 * for the extended tags, 8 to 263: bits 52 to 59 say which, and leave 49 for
 * the payload. */

typedef uint16_t objc_tag_index_t;
enum {
  OBJC_TAG_NSString = 2,
  OBJC_TAG_NSNumber = 3,
  OBJC_TAG_NSDate = 6,
  OBJC_TAG_RESERVED_7 = 7,
  OBJC_TAG_First52BitPayload = 8,
  OBJC_TAG_Last52BitPayload = 263
};

#define _OBJC_TAG_MASK ((uintptr_t)1 << 63)
#define _OBJC_TAG_EXT_MASK ((uintptr_t)0xf << 60)

/* False under OBJC_DISABLE_TAGGED_POINTERS=YES: make none then. */
OBJC_EXPORT bool _objc_taggedPointersEnabled(void);
OBJC_EXPORT void _objc_registerTaggedPointerClass(objc_tag_index_t tag,
                                                  Class cls);
OBJC_EXPORT Class _objc_getClassForTag(objc_tag_index_t tag);

static inline bool _objc_isTaggedPointer(const void *ptr) {
  return (intptr_t)ptr < 0;
}

static inline bool _objc_isExtTaggedPointer(const void *ptr) {
  return (uintptr_t)ptr >= _OBJC_TAG_EXT_MASK;
}

static inline void *_objc_makeTaggedPointer(objc_tag_index_t tag,
                                            uintptr_t payload) {
  if (tag < OBJC_TAG_First52BitPayload)
    return (void *)(_OBJC_TAG_MASK | (uintptr_t)tag << 60 | payload << 7 >> 4);
  return (void *)(_OBJC_TAG_EXT_MASK |
                  (uintptr_t)(tag - OBJC_TAG_First52BitPayload) << 52 |
                  payload << 15 >> 12);
}

static inline objc_tag_index_t _objc_getTaggedPointerTag(const void *ptr) {
  uintptr_t bits = (uintptr_t)ptr;
  return (objc_tag_index_t)(_objc_isExtTaggedPointer(ptr)
                                ? OBJC_TAG_First52BitPayload +
                                      (bits >> 52 & 0xff)
                                : bits >> 60 & 7);
}

static inline uintptr_t _objc_getTaggedPointerValue(const void *ptr) {
  return _objc_isExtTaggedPointer(ptr) ? (uintptr_t)ptr << 12 >> 15
                                       : (uintptr_t)ptr << 4 >> 7;
}

static inline intptr_t _objc_getTaggedPointerSignedValue(const void *ptr) {
  return _objc_isExtTaggedPointer(ptr) ? (intptr_t)((uintptr_t)ptr << 12) >> 15
                                       : (intptr_t)((uintptr_t)ptr << 4) >> 7;
}

#endif
