/* An older name of the runtime's headers. */
#include <objc/objc-runtime.h>
