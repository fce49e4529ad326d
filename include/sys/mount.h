// Linux's header, and BSD's description of a mounted file system, which takes
// the place of Linux's `struct statfs` and has its fields too.
#pragma once

#include_next <sys/mount.h>

#include <os/base.h>
#include <stdint.h>
#include <sys/statfs.h>

#define statfs _mount_statfs
#define fstatfs _mount_fstatfs

#define MFSTYPENAMELEN 16
#define MNAMELEN 1024

struct statfs {
  uint32_t f_bsize;
  int32_t f_iosize;
  uint64_t f_blocks, f_bfree, f_bavail, f_files, f_ffree;
  __fsid_t f_fsid;
  uint32_t f_type, f_flags;
  long f_namelen, f_frsize;
  char f_fstypename[MFSTYPENAMELEN];
  char f_mntonname[MNAMELEN];
  char f_mntfromname[MNAMELEN];
};

// In `f_flags`.
#define MNT_RDONLY 1
#define MNT_NOSUID 2
#define MNT_NODEV 4
#define MNT_NOEXEC 8

OS_EXPORT int statfs(const char *path, struct statfs *info);
OS_EXPORT int fstatfs(int file, struct statfs *info);

#define MNT_WAIT 1
#define MNT_NOWAIT 2

/// Gives the number of file systems. The array lasts until the next call.
OS_EXPORT int getmntinfo(struct statfs **infos, int flags);
