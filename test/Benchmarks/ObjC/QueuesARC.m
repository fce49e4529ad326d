#include "../C/Queues.c"
