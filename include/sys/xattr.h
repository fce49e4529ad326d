// Extended attributes. Apple's functions take more arguments than Linux's,
// whose forms still work. What Apple calls `name`, Linux calls `user.name`.
#pragma once

#include_next <sys/xattr.h>

#include <errno.h>
#include <os/base.h>
#include <stdint.h>

#ifndef ENOATTR
#define ENOATTR ENODATA
#endif
// Beside XATTR_CREATE and XATTR_REPLACE.
#define XATTR_NOFOLLOW 0x100
#define XATTR_MAXNAMELEN 127

// A position is for resource forks, so it must be 0.
OS_EXPORT ssize_t _xattr_get(const char *path, const char *name, void *value,
                             size_t size, uint32_t position, int options);
OS_EXPORT ssize_t _xattr_fget(int file, const char *name, void *value,
                              size_t size, uint32_t position, int options);
OS_EXPORT int _xattr_set(const char *path, const char *name, const void *value,
                         size_t size, uint32_t position, int options);
OS_EXPORT int _xattr_fset(int file, const char *name, const void *value,
                          size_t size, uint32_t position, int options);
OS_EXPORT int _xattr_remove(const char *path, const char *name, int options);
OS_EXPORT int _xattr_fremove(int file, const char *name, int options);
OS_EXPORT ssize_t _xattr_list(const char *path, char *names, size_t size,
                              int options);
OS_EXPORT ssize_t _xattr_flist(int file, char *names, size_t size, int options);

// The number of arguments chooses the function.
#define __XATTR_SEVENTH(a, b, c, d, e, f, chosen, ...) chosen
#define __XATTR_CALL(six, five, four, three, two, ...)                         \
  __XATTR_SEVENTH(__VA_ARGS__, six, five, four, three, two, )(__VA_ARGS__)
#define getxattr(...)                                                          \
  __XATTR_CALL(_xattr_get, getxattr, getxattr, , , __VA_ARGS__)
#define fgetxattr(...)                                                         \
  __XATTR_CALL(_xattr_fget, fgetxattr, fgetxattr, , , __VA_ARGS__)
#define setxattr(...)                                                          \
  __XATTR_CALL(_xattr_set, setxattr, setxattr, , , __VA_ARGS__)
#define fsetxattr(...)                                                         \
  __XATTR_CALL(_xattr_fset, fsetxattr, fsetxattr, , , __VA_ARGS__)
#define removexattr(...)                                                       \
  __XATTR_CALL(, , , _xattr_remove, removexattr, __VA_ARGS__)
#define fremovexattr(...)                                                      \
  __XATTR_CALL(, , , _xattr_fremove, fremovexattr, __VA_ARGS__)
#define listxattr(...) __XATTR_CALL(, , _xattr_list, listxattr, , __VA_ARGS__)
#define flistxattr(...)                                                        \
  __XATTR_CALL(, , _xattr_flist, flistxattr, , __VA_ARGS__)
