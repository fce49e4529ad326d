// Tentative definitions, constants without values, tags in odd places, folded constants, and jumps past what cannot be assigned.
#include <stddef.h>
#include <stdio.h>
#include <string.h>

char *strchr(const char *, int);
int shared, other = 2;
int shared;
int shared = 1;
static int early, late;
static const struct Entry { const char *name; const struct Entry *parent; } entries[2];
static const struct Entry *root(void) { return &entries[0]; }
static const struct Entry entries[2] = {{"root"}, {"leaf", entries}};
static int late = 4;
static int early;
extern int late;
int single[];
const int nothing;
static struct { const int id; int uses; } unset;
int std = 5;
_Thread_local static int local = 6;

typedef enum Later Later;
enum Later { Soon, Never = 3 };
typedef enum Small : unsigned char Tiny;
enum Small : unsigned char { Most = 255, Least = 0 };
enum Bits : unsigned long { All = ~0, High = 1 << 31 };
enum { Size = sizeof(int), Below = Size - 8, Top = 3 << 30, Far = (int)(size_t)&((struct Entry *)0)->parent };
static const double half = 0.5;
static char folded[(int)(half * 8) + Far];
static struct Marker { int unused; };
const struct Plain { int n; };

struct Tree {
    struct Leaf { int weight; } __attribute__((aligned(16))) leaf;
    enum { Oak = 2 };
    struct Bark;
    struct { enum Season { Spring = 7 } season; int rings[2]; } trunk, *spare;
    union { int Tree; char bytes[4]; };
    size_t size_t;
    size_t after;
    _Alignas(double) char sap;
};
struct Gauge { volatile struct Reading { int low, high; } now, past[2]; volatile int ticks; };
static volatile struct Reading sample(volatile struct Reading from) { return from; }
typedef union { int *number; const char *text; } Either __attribute__((transparent_union));
static int firstByte(Either either) { return *either.text; }

unsigned doubled(unsigned);
static unsigned viaUnsigned(void) { return doubled(2); }
enum Later doubled(enum Later value) { return 2 * value; }
extern int (*rows)[];
int (*rows)[1] = (int[][1]){{3}, {4}};

static int jump(int over) {
    switch (over) {
    case 1: if (over) goto inner;
    case (int)(half * 4): return -1;
    case 0xffffffff: return -2;
    }
    const int count = 3;
    struct { const int id; } frozen = {8};
    volatile struct Reading reading = {1, 2};
    __auto_type text = "abc";
    const char none;
    for (int i = 0, j = 1; i < count; i++) {
        over += frozen.id + j + reading.high + text[i] + (int)sizeof none;
        continue;
    inner:
        return 100;
    }
    switch (over) { case count: return 0; }
    static void *targets[] = {&&first, &&second};
    goto *targets[over & 1];
    int skipped = 1;
first: skipped = 2;
    return over + skipped;
second:
    return over;
}

int main(int argc, char **argv) {
    printf("%d %d %d %s %d %d %d %d\n", shared + other, early + late, single[0], root()[1].parent->name, nothing, unset.id, std, local);
    Later later = 9;
    Tiny tiny = Most;
    printf("%d %d %d %d %d %d %zu\n", later, Never - 4 < 0, tiny, Least + (All > High), Below < 0, Top, sizeof folded);

    struct Tree tree = {{1}, {Spring, {2, 3}}}, *trees[] = {&tree};
    struct Leaf leaf = tree.leaf;
    enum Season season = tree.trunk.season;
    void *raw = &tree.trunk;
    tree.spare = raw;
    printf("%d %d %d %d %zu %zu\n", leaf.weight, season + Oak, trees[0]->spare->rings[1], tree.Tree, sizeof tree, offsetof(struct Tree, sap));

    struct Gauge gauge = {{1, 2}}, copy = gauge;
    copy.past[1] = gauge.past[0] = sample(copy.now);
    gauge = copy;
    printf("%d %d %d %d\n", gauge.past[1].high, firstByte(&argc), firstByte("A"), (int)sizeof(struct Marker));
    printf("%d %d %d %d %s\n", jump(0), jump(1), jump(2), jump(-1), strchr("a=b", '='));
    printf("%u %d %d %c\n", viaUnsigned(), doubled(3), rows[1][0], (*&"xy")[1]);
    {
        typedef int Leaf;
        struct Leaf again = {4};
        Leaf n = 5;
        struct shared { int n; } mine = {shared};
        struct Own { Leaf Leaf; Leaf more; } own = {6, 7};
        printf("%d %d %d %d\n", again.weight, n, mine.n + (int)sizeof(shared), own.more);
    }
    return 0;
}
