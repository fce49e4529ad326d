// Classes of urgency. Each has its own global queue; the kernel is not told.
#pragma once

#include <os/base.h>

OS_ENUM(qos_class, unsigned int, QOS_CLASS_USER_INTERACTIVE = 0x21,
        QOS_CLASS_USER_INITIATED = 0x19, QOS_CLASS_DEFAULT = 0x15,
        QOS_CLASS_UTILITY = 0x11, QOS_CLASS_BACKGROUND = 0x09,
        QOS_CLASS_UNSPECIFIED = 0x00);

#define QOS_MIN_RELATIVE_PRIORITY (-15)

/// The class that the thread has set, or else that of the current queue.
OS_EXPORT qos_class_t qos_class_self(void);
OS_EXPORT qos_class_t qos_class_main(void);
OS_EXPORT int pthread_set_qos_class_self_np(qos_class_t qos,
                                            int relativePriority);
