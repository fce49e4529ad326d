// Constants that overflow a union's bit-field, and padding with qualifiers.
// FLAGS: -w
#include <stdio.h>

union Small { signed bits : 4; int whole; };
struct Padded { unsigned low : 3; const signed : 0; volatile unsigned : 2; unsigned high : 3; };
static union Small global = {0x1B}, table[] = {0x17, {.bits = 0x29}};

int main(void) {
    union Small local = {0x7FFFFFF2L};
    struct Padded padded = {1, 2};
    printf("%d %d %d %d ", global.bits, table[0].bits, table[1].bits, local.bits);
    printf("%zu %u\n", sizeof padded, padded.high);
}
