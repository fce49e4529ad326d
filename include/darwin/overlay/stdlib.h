// With this folder on the path, <stdlib.h> has Apple's additions.
#include_next <stdlib.h>

#include <darwin/stdlib.h>
