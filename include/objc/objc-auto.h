/* The garbage collector is gone, and all that is left is to say so. */
#ifndef _OBJC_AUTO_H_
#define _OBJC_AUTO_H_

#include <objc/objc.h>

static __inline__ BOOL objc_collectingEnabled(void) { return NO; }

#endif
