/* The header of the first root class. As on 64-bit macOS, it declares no class:
 * programs import it for the basic types, and derive from NSObject. */
#include <objc/NSObject.h>
#include <objc/objc-runtime.h>
#include <stdarg.h>
