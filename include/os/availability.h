// The same annotations under their newer name.
#include <Availability.h>
