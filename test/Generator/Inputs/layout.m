#define PACKING 4
