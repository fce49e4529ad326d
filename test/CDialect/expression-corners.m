// Enums are unsigned, updates evaluate their place once, wide characters are integers, and Clang's builtins have stand-ins.
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <tgmath.h>
#include <wchar.h>

typedef enum { None, Some, Many } Amount;
struct __attribute__((packed)) Flags { char tag; Amount low : 2, whole; bool seen; void *cursor; };
typedef struct { int n; } Cell;
static int calls, position;
static char bytes[4];
static struct Flags flags = {.cursor = bytes};
static struct Flags *find(void) { calls++; return &flags; }
static Cell advance(void) { return (Cell){++position}; }
static Amount all = Many;
static int clear(void) { all = None; return 1; }
static void quiet(void) { return calls++, (void)0; }

static int total(int count, ...) {
    va_list list;
    va_start(list, count);
    int sum = 0;
    while (count--) sum += va_arg(list, Amount) + va_arg(list, wchar_t);
    va_end(list);
    return sum;
}

static size_t span(int rows, int columns, int (*grid)[columns], const char labels[rows++][columns]) {
    int (*end)[columns] = grid + 2, (*cursor)[columns];
    for (cursor = grid; cursor < end; cursor++) (*cursor)[0] = labels[1][0];
    return (end - grid) * 100 + sizeof *labels * 10 + rows;
}

int main(int argc, char **argv) {
    Amount wrapped = -argc, amount = argc ? Some : Many;
    long widened = wrapped | Some;
    double real = wrapped;
    printf("%d %d %ld %.0f %u %d\n", wrapped > Many, (wrapped & -2) < 0, widened, real, wrapped / 2, -amount > 0);
    wrapped >>= 30;
    all |= clear();
    int old = find()->low--;
    find()->whole += 2;
    find()->seen--;
    (*find()).cursor += 3;
    printf("%d %d %d %d %d %d %zu %d\n", wrapped, all, old, flags.low, flags.whole, flags.seen, (size_t)((char *)flags.cursor - bytes), calls);

    Cell cells[3] = {0};
    cells[position] = advance();
    argc ? quiet() : 5;
    void *bytes = cells;
    bool isSet = NULL;
    printf("%d %d %d %d %d %d\n", cells[0].n, *(int *)&bytes[4], &*bytes == cells, bytes > 0, isSet, total(1, Many, L'a'));
    printf("%zu %zu %zu %zu %zu\n", sizeof(true), sizeof(flags.low = 1), sizeof(({ 'a'; })), sizeof(main), sizeof(argc ?: 'a'));
    __typeof__(amount | Some) bits = -1;
    __typeof__(NULL) pointer = argv;
    __typeof__("abc") text = "xyz";
    __typeof_unqual__(const int) changing = 1;
    text[0] = 'w';
    printf("%d %d %s %d\n", bits > 0, pointer == argv, text, ++changing);

    wchar_t buffer[8], *word = L"wide";
    int *numbers = buffer;
    const char *utf8 = u8"é";
    wcscpy(numbers, argc ? word : L"none");
    wchar_t *found = wcschr(L"abc", L'b');
    printf("%ls %zu %ls %s %d\n", buffer, wcslen(L"four"), found, utf8, numbers == buffer);

    int grid[2][3];
    size_t result = span(1, 3, grid, (char[][3]){"ab", "cd"});
    printf("%zu %d %zu\n", result, grid[1][0], offsetof(struct { int pad; Cell cells[4]; }, cells[argc].n));

    __builtin_assume(argc > 0);
    printf("%x %x %x %d %d\n", __builtin_rotateleft32(0x80000001, argc), __builtin_rotateright8(3, argc), __builtin_bitreverse16(argc),
           __builtin_align_up(argc, 8), __builtin_popcountg(7u));
    float complex z = __builtin_complex(-4.0f, 0.0f);
    double complex parts[] = {argc, 2 * I, 1 + I};
    printf("%zu %zu %.1f %.1f %.1f\n", sizeof sqrt(2.0f), sizeof pow(2, 2.0f), cimag(sqrt(z)), fabs(parts[1]), (double)parts[2]);
    return __builtin_unpredictable(argc > 5);
}
