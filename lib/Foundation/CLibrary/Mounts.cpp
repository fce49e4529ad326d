#include <climits>
#include <darwin/string.h>
#include <fcntl.h>
#include <mntent.h>
#include <string>
#include <sys/mount.h>
#include <unistd.h>
#include <vector>

// From here on these two are Linux's.
#undef statfs
#undef fstatfs

using Info = struct _mount_statfs;

static void setFigures(Info &info, const struct statfs &figures) {
  // Blocks are counted in fragments; Linux's `f_bsize` is the best for I/O.
  info.f_bsize = info.f_frsize = figures.f_frsize;
  info.f_iosize = int32_t(figures.f_bsize);
  info.f_blocks = figures.f_blocks;
  info.f_bfree = figures.f_bfree;
  info.f_bavail = figures.f_bavail;
  info.f_files = figures.f_files;
  info.f_ffree = figures.f_ffree;
  info.f_fsid = figures.f_fsid;
  info.f_type = figures.f_type;
  info.f_flags = figures.f_flags;
  info.f_namelen = figures.f_namelen;
}

/// With their names only, in the order of mounting.
static std::vector<Info> listMounts() {
  std::vector<Info> mounts;
  FILE *table = setmntent("/proc/self/mounts", "r");
  if (!table)
    return mounts;
  char line[4 * MNAMELEN];
  for (mntent entry; getmntent_r(table, &entry, line, sizeof line);) {
    Info &info = mounts.emplace_back();
    strlcpy(info.f_fstypename, entry.mnt_type, sizeof info.f_fstypename);
    strlcpy(info.f_mntonname, entry.mnt_dir, sizeof info.f_mntonname);
    strlcpy(info.f_mntfromname, entry.mnt_fsname, sizeof info.f_mntfromname);
  }
  endmntent(table);
  return mounts;
}

int _mount_statfs(const char *path, Info *info) {
  struct statfs figures;
  if (statfs(path, &figures) != 0)
    return -1;
  *info = {};
  // The file is in the nearest mount above it.
  if (char resolved[PATH_MAX]; realpath(path, resolved)) {
    std::string place = std::string(resolved) + '/';
    for (const Info &mount : listMounts())
      if (std::string top = mount.f_mntonname;
          top.size() >= strlen(info->f_mntonname) &&
          (top == "/" || place.starts_with(top + '/')))
        *info = mount;
  }
  setFigures(*info, figures);
  return 0;
}

int _mount_fstatfs(int file, Info *info) {
  if (fcntl(file, F_GETFD) < 0)
    return -1;
  return _mount_statfs(("/proc/self/fd/" + std::to_string(file)).c_str(), info);
}

int getmntinfo(Info **infos, int) {
  static thread_local std::vector<Info> mounts;
  mounts = listMounts();
  for (Info &info : mounts)
    if (struct statfs figures; statfs(info.f_mntonname, &figures) == 0)
      setFigures(info, figures);
  *infos = mounts.data();
  return int(mounts.size());
}
