// Of Apple's Security, only random bytes are built in.

#include <Security/SecRandom.h>
