/* On a Mac, /tmp, /var and /etc are links into /private, and code often names
 * them so. objc-build links this file into a program whose sources do. Its
 * functions come before the C library's, for the program's libraries too, and
 * drop "/private" from such a path.
 *
 * All that they pass on is in integer registers, so one signature serves. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>

typedef long Function(const char *, const char *, const char *, const char *,
                      long, long);

static const char *withoutPrivate(const char *path) {
  static const char *const folders[] = {"/private/etc", "/private/tmp",
                                        "/private/var"};
  for (int i = 0; path && i < 3; i++) {
    size_t length = strlen(folders[i]);
    if (strncmp(path, folders[i], length) == 0 &&
        (path[length] == '/' || !path[length]))
      return path + strlen("/private");
  }
  return path;
}

#define PATH(argument) withoutPrivate(argument)
#define REDIRECT(name, ...)                                                    \
  __attribute__((weak)) Function redirected_##name __asm__(#name);             \
  long redirected_##name(const char *a, const char *b, const char *c,          \
                         const char *d, long e, long f) {                      \
    static Function *_Atomic next;                                             \
    if (!next)                                                                 \
      next = (Function *)dlsym(RTLD_NEXT, #name);                              \
    return next(__VA_ARGS__, e, f);                                            \
  }
#define FIRST(name) REDIRECT(name, PATH(a), b, c, d)
#define SECOND(name) REDIRECT(name, a, PATH(b), c, d)
#define FIRST_TWO(name) REDIRECT(name, PATH(a), PATH(b), c, d)
#define SECOND_AND_FOURTH(name) REDIRECT(name, a, PATH(b), c, PATH(d))

// clang-format off
FIRST(access) FIRST(chdir) FIRST(chmod) FIRST(chown) FIRST(creat) FIRST(creat64)
FIRST(fopen) FIRST(fopen64) FIRST(freopen) FIRST(freopen64) FIRST(getxattr)
FIRST(lchown) FIRST(listxattr) FIRST(lstat) FIRST(lstat64) FIRST(mkdir)
FIRST(mkdtemp) FIRST(mkfifo) FIRST(mkostemp) FIRST(mkstemp) FIRST(mkstemp64)
FIRST(mkstemps) FIRST(open) FIRST(open64) FIRST(opendir) FIRST(readlink)
FIRST(realpath) FIRST(remove) FIRST(removexattr) FIRST(rmdir) FIRST(scandir)
FIRST(setxattr) FIRST(stat) FIRST(stat64) FIRST(statfs) FIRST(statvfs)
FIRST(truncate) FIRST(truncate64) FIRST(unlink) FIRST(utimes)
SECOND(faccessat) SECOND(fchmodat) SECOND(fchownat) SECOND(fstatat)
SECOND(fstatat64) SECOND(mkdirat) SECOND(openat) SECOND(openat64)
SECOND(readlinkat) SECOND(statx) SECOND(unlinkat) SECOND(utimensat)
FIRST_TWO(link) FIRST_TWO(rename) FIRST_TWO(symlink)
SECOND_AND_FOURTH(linkat) SECOND_AND_FOURTH(renameat)
SECOND_AND_FOURTH(renameat2)
    // clang-format on
