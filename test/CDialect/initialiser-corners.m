// Lists that C++ refuses or reads otherwise: narrowing, excess and repeated elements, anonymous members and partial replacement.
#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <uchar.h>

typedef struct { int x, y; } Spot;
typedef struct { Spot a, b; char name[4]; } Pair;
typedef enum { Off, On, Broken } State;
struct Mixed { int kind; union { int whole; struct { short low, high; }; }; struct { State state; } inner; };
union Word { int whole; struct { char first, second; }; };
struct Fixed { const int id; char text[3]; };
struct Node { struct Node *next; int value; };
struct Tail { int count; char bytes[]; };
struct Outer { struct Head { int count; char bytes[]; } head; char room[4]; };
typedef int Four __attribute__((vector_size(16)));

static const unsigned masks[] = {-1, ~0, 1 << 31};
static const char bytes[] = {0xff, 200, 'a', 1.5};
static const float ratios[] = {0.1, 16777217, 1e300};
static int excess[2] = {1, 2, 3}, braced = {{4}}, old[] = {[1] 5};
static Spot gnu = {y: 2, x: 1};
static Pair merged = {.a = (Spot){1, 2}, .a.y = 3, .name = "four"}, edited = {.name = "ab", .name[0] = 'X'};
static int copied[] = (int[]){7, 8};
static struct Node ring = {&(struct Node){&ring, 2}, 1};
static struct Link { struct Link *next; } *links = &(struct Link){&(struct Link){0}};
static const struct Tail tail = {2, "hi"};
static const char *const names[1000] = {[On] = "on", [900] = "far", "next"};
static const char table[][2] = {"ab", {"cd"}, {'e'}};
static unsigned short utf16[] = u"é!";
static char16_t exact[] = u"é";
static __WCHAR_TYPE__ wide[] = L"w";
static char utf8[] = u8"é";
static long (*hooks[])(void) = {[2] = 0};
static size_t offset = {(size_t)&((Pair *)0)->b};

static int sum(const int *values, int count) { return count ? *values + sum(values + 1, count - 1) : 0; }

int main(int argc, char **argv) {
    long big = 0x100000002L * argc;
    double real = 2.75 * argc;
    State state = On;
    printf("%x %x %d %d %d %g %g\n", masks[0], masks[2], (signed char)bytes[0], (signed char)bytes[1], bytes[3], ratios[1], ratios[2]);
    printf("%d %d %d %d %d %d %.4s %d\n", excess[1], braced, old[1], gnu.x, merged.a.x, merged.a.y, merged.name, copied[1]);
    puts(edited.name);
    printf("%d %d %s %s %s %zu\n", ring.next->next->next->value, !links->next->next, tail.bytes, names[On], names[901], sizeof names);
    printf("%.5s %x %x %c %s %zu %zu\n", (const char *)table, utf16[0], exact[0], wide[0], utf8, sizeof hooks, offset);

    struct { int i; float f; _Bool b, p; unsigned u; uint8_t c; double d; } narrow = {big, real, big, argv, state | Broken, argc + 256, big};
    printf("%d %g %d %d %u %d %.0f\n", narrow.i, narrow.f, narrow.b, narrow.p, narrow.u, narrow.c, narrow.d);
    int scalar = {real};
    struct Mixed mixed = {.high = 2, .inner.state = 1, .kind = 3}, zero = {0}, empty = {};
    union Word word = {.second = 1}, last = {.first = 1, .whole = 9};
    printf("%d %d %d %d %d %d %d %d\n", scalar, mixed.whole, mixed.inner.state, mixed.kind, zero.low, empty.kind, word.second, last.whole);

    Spot spot = {5, 6};
    Pair patched = {.b = spot, .b.x = argc, .a = {1, 2}, .a = {.y = 4}};
    Four four = {argc, big, 3};
    int sparse[600] = {[599] = argc, [1] = 2};
    printf("%d %d %d %d %d %d\n", patched.b.x, patched.b.y, patched.a.x, patched.a.y, four[1], sum(sparse, 600));

    for (int i = 0; i < 2; i++) {
        const struct Fixed *fixed = &(struct Fixed){i, "abc"};
        char *text = (char[8]){"ab"};
        const int *pair = (const int[]){[1] = big, [0] = i};
        text[2 + i] = 'z';
        printf("%d %.3s %s %d %d\n", fixed->id, fixed->text, text, sum(pair, 2), (int){real});
    }
    while (sum((int[]){scalar--, 0}, 2)) putchar('.');
    printf("%d %zu\n", ((union Word)argc).first, sizeof(struct Outer));
    return 0;
}
