/* The class of @protocol(P). Its functions are in <objc/runtime.h>. */
#ifndef _OBJC_PROTOCOL_H_
#define _OBJC_PROTOCOL_H_

#include <objc/NSObject.h>

#ifdef __OBJC__
@interface Protocol : NSObject
@end
#endif

#endif
