#include <cstring>
#include <linux/limits.h>
#include <string>
#include <sys/xattr.h>

/// The one namespace in which a program may choose its own names.
static constexpr std::string_view Namespace = "user.";

static std::string linuxName(const char *name) {
  return std::string(Namespace) + name;
}

static int failWith(int error) {
  errno = error;
  return -1;
}

ssize_t _xattr_get(const char *path, const char *name, void *value, size_t size,
                   uint32_t position, int options) {
  if (position)
    return failWith(EINVAL);
  auto *get = options & XATTR_NOFOLLOW ? lgetxattr : getxattr;
  return get(path, linuxName(name).c_str(), value, value ? size : 0);
}

ssize_t _xattr_fget(int file, const char *name, void *value, size_t size,
                    uint32_t position, int options) {
  if (position || options)
    return failWith(EINVAL);
  return fgetxattr(file, linuxName(name).c_str(), value, value ? size : 0);
}

int _xattr_set(const char *path, const char *name, const void *value,
               size_t size, uint32_t position, int options) {
  if (position)
    return failWith(EINVAL);
  auto *set = options & XATTR_NOFOLLOW ? lsetxattr : setxattr;
  return set(path, linuxName(name).c_str(), value, size,
             options & ~XATTR_NOFOLLOW);
}

int _xattr_fset(int file, const char *name, const void *value, size_t size,
                uint32_t position, int options) {
  if (position)
    return failWith(EINVAL);
  return fsetxattr(file, linuxName(name).c_str(), value, size, options);
}

int _xattr_remove(const char *path, const char *name, int options) {
  auto *remove = options & XATTR_NOFOLLOW ? lremovexattr : removexattr;
  return remove(path, linuxName(name).c_str());
}

int _xattr_fremove(int file, const char *name, int options) {
  return options ? failWith(EINVAL)
                 : fremovexattr(file, linuxName(name).c_str());
}

template <class File>
static ssize_t listNames(ssize_t (*list)(File, char *, size_t), File file,
                         char *names, size_t size) {
  std::string all(XATTR_LIST_MAX, '\0'), own;
  ssize_t length = list(file, all.data(), all.size());
  if (length < 0)
    return length;
  for (const char *name = all.data(); name < all.data() + length;
       name += strlen(name) + 1)
    if (std::string_view(name).starts_with(Namespace))
      own.append(name + Namespace.size()) += '\0';
  if (!names || size == 0)
    return ssize_t(own.size());
  return own.size() > size ? failWith(ERANGE) : ssize_t(own.copy(names, size));
}

ssize_t _xattr_list(const char *path, char *names, size_t size, int options) {
  return listNames(options & XATTR_NOFOLLOW ? llistxattr : listxattr, path,
                   names, size);
}

ssize_t _xattr_flist(int file, char *names, size_t size, int options) {
  return options ? failWith(EINVAL) : listNames(flistxattr, file, names, size);
}
