/* The GNU runtimes keep the _C_ type characters here. */
#include <objc/runtime.h>
