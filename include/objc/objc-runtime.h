/* The older name of these two headers. */
#include <objc/message.h>
#include <objc/runtime.h>
