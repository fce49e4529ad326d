/* The GNU runtimes' name for this header. */
#include <Block.h>
