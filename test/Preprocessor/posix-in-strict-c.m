// FLAGS: -std=c99
// As with Apple's C library, POSIX and BSD are declared whatever the standard, with no feature macro.
#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  printf("%d\n", pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE));

  struct tm date = {0};
  char *text = NULL, message[64] = "";
  if (strptime("2001-02-03", "%Y-%m-%d", &date) && asprintf(&text, "%d,%.2f", date.tm_mday, M_PI) > 0)
    for (char *rest = text; rest;)
      puts(strsep(&rest, ","));
  free(text);
  int status = strerror_r(ENOENT, message, sizeof message);
  printf("%d %d\n", status, message[0] != 0);
}
