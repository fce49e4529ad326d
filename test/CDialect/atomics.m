// _Atomic types and <stdatomic.h>, from several threads of <threads.h>.
#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>
#include <threads.h>

typedef struct { char r, g, b; } Colour;
typedef enum { Idle, Busy } State;
struct Shared { char tag; _Atomic(Colour) colour; struct { atomic_uchar small; }; atomic_flag lock; };

static _Atomic int counter = 5;
static atomic_long operations = ATOMIC_VAR_INIT(0);
static _Atomic double real = 1;
static struct Shared shared = {.lock = ATOMIC_FLAG_INIT, .small = 250};
static thread_local alignas(16) int guarded;
static int plain;

static noreturn void finish(void) { exit(0); }
static void bump(volatile _Atomic(int) *value) { ++*value; }

static int work(void *unused) {
    for (guarded = 0; guarded < 10000; guarded++) {
        counter++;
        counter += 2;
        bump(&counter);
        real += 0.5;
        atomic_fetch_add_explicit(&operations, 1, memory_order_relaxed);
        while (atomic_flag_test_and_set(&shared.lock)) thrd_yield();
        plain++;
        atomic_flag_clear(&shared.lock);
    }
    return 0;
}

int main(int argc, char **argv) {
    thrd_t threads[3];
    for (int i = 0; i < 3; i++) thrd_create(&threads[i], work, NULL);
    for (int i = 0; i < 3; i++) thrd_join(threads[i], NULL);
    printf("%d %ld %.1f %d\n", counter, atomic_load(&operations), real, plain);

    int numbers[3] = {1, 2, 3}, expected = 0;
    int *_Atomic cursor = numbers;
    _Atomic State state = argc;
    atomic_int copy = counter, unset;
    atomic_bool flag = 7;
    atomic_init(&unset, 3);
    cursor++;
    atomic_fetch_add(&cursor, 1);
    shared.small += 10;
    copy = unset;
    copy <<= 2;
    state = Idle;
    printf("%d %d %d %d %d\n", *cursor, shared.small, copy, state, flag ? 1 : 0);
    bool first = atomic_compare_exchange_strong(&copy, &expected, 1), second = atomic_compare_exchange_strong(&copy, &expected, 1);
    printf("%d %d %d %d %d\n", first, second, atomic_exchange(&copy, 6), atomic_fetch_and(&copy, 3), atomic_is_lock_free(&copy));

    shared.colour = (Colour){1, 2, 3};
    atomic_thread_fence(memory_order_seq_cst);
    Colour colour = shared.colour;
    printf("%d %zu %zu %d\n", colour.b, sizeof shared, alignof(struct Shared), __atomic_add_fetch(&plain, 1, __ATOMIC_SEQ_CST));
    finish();
}
