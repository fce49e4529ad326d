// PATH_MAX, NAME_MAX and their kin.
#include <linux/limits.h>
