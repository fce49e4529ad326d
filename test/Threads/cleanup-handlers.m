// glibc gives C and C++ different forms of these macros.
#import <Foundation/Foundation.h>
#include <pthread.h>
#include <stdio.h>

static void say(void *text) { puts(text); }

static void *work(void *leaves) {
    pthread_cleanup_push(say, (void *)@"outer".UTF8String);
    pthread_cleanup_push(say, "dropped");
    pthread_cleanup_pop(0);
    if (leaves)
        pthread_exit(NULL);
    puts("finished");
    pthread_cleanup_pop(1);
    return NULL;
}

int main(void) {
    pthread_t thread;
    work(NULL);
    pthread_create(&thread, NULL, work, &thread);
    pthread_join(thread, NULL);
}
