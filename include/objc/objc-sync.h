/* What @synchronized calls: a recursive lock for each object. */
#ifndef __OBJC_SYNC_H_
#define __OBJC_SYNC_H_

#include <objc/objc.h>

enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };

/* Both do nothing for nil. */
OBJC_EXPORT int objc_sync_enter(id obj);
OBJC_EXPORT int objc_sync_exit(id obj);

#endif
