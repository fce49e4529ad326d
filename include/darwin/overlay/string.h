// With this folder on the path, <string.h> has Apple's additions.
#include_next <string.h>

#include <darwin/string.h>
