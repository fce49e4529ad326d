#include <cerrno>
#include <cstdio>
#include <cstring>
#include <darwin/time.h>
#include <mach/clock_types.h>
#include <optional>
#include <string>
#include <sys/sysctl.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace {

/// A fact's bytes.
using Value = std::optional<std::string>;

template <class Type> Value bytesOf(const Type &value) {
  return std::string(reinterpret_cast<const char *>(&value), sizeof value);
}

Value textOf(const char *text) { return std::string(text) + '\0'; }

timeval bootTime() {
  static const uint64_t time = clock_gettime_nsec_np(CLOCK_REALTIME) -
                               clock_gettime_nsec_np(CLOCK_BOOTTIME);
  return {time_t(time / NSEC_PER_SEC),
          suseconds_t(time % NSEC_PER_SEC / NSEC_PER_USEC)};
}

/// Empty if there is no such process.
Value describeProcess(pid_t process) {
  FILE *status =
      fopen(("/proc/" + std::to_string(process) + "/status").c_str(), "re");
  if (!status)
    return "";
  kinfo_proc info = {};
  info.kp_proc.p_pid = process;
  int tracer = 0;
  for (char line[256]; fgets(line, sizeof line, status);) {
    sscanf(line, "Name: %16[^\n]", info.kp_proc.p_comm);
    sscanf(line, "PPid: %d", &info.kp_eproc.e_ppid);
    sscanf(line, "TracerPid: %d", &tracer);
  }
  fclose(status);
  info.kp_proc.p_flag = tracer ? P_TRACED : 0;
  return bytesOf(info);
}

Value kernelFact(int which, const utsname &system) {
  switch (which) {
  case KERN_OSTYPE:
    return textOf(system.sysname);
  case KERN_OSRELEASE:
  case KERN_OSVERSION:
    return textOf(system.release);
  case KERN_VERSION:
    return textOf(system.version);
  case KERN_HOSTNAME:
    return textOf(system.nodename);
  case KERN_BOOTTIME:
    return bytesOf(bootTime());
  default:
    return {};
  }
}

Value hardwareFact(int which, const utsname &system) {
  switch (which) {
  case HW_MACHINE:
  case HW_MODEL:
    return textOf(strcmp(system.machine, "aarch64") == 0 ? "arm64"
                                                         : system.machine);
  case HW_NCPU:
    return bytesOf(int(sysconf(_SC_NPROCESSORS_CONF)));
  case HW_AVAILCPU:
    return bytesOf(int(sysconf(_SC_NPROCESSORS_ONLN)));
  case HW_BYTEORDER:
    return bytesOf(__BYTE_ORDER__);
  case HW_PAGESIZE:
    return bytesOf(sysconf(_SC_PAGESIZE));
  case HW_MEMSIZE:
    return bytesOf(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  default:
    return {};
  }
}

Value factAt(const int *path, unsigned depth) {
  if (depth == 4 && path[0] == CTL_KERN && path[1] == KERN_PROC &&
      path[2] == KERN_PROC_PID)
    return describeProcess(path[3]);
  utsname system;
  if (depth != 2 || uname(&system) != 0)
    return {};
  if (path[0] == CTL_KERN)
    return kernelFact(path[1], system);
  return path[0] == CTL_HW ? hardwareFact(path[1], system) : Value();
}

constexpr struct {
  char name[20];
  int path[2];
} Names[] = {
    {"kern.ostype", {CTL_KERN, KERN_OSTYPE}},
    {"kern.osrelease", {CTL_KERN, KERN_OSRELEASE}},
    {"kern.osversion", {CTL_KERN, KERN_OSVERSION}},
    {"kern.version", {CTL_KERN, KERN_VERSION}},
    {"kern.hostname", {CTL_KERN, KERN_HOSTNAME}},
    {"kern.boottime", {CTL_KERN, KERN_BOOTTIME}},
    {"hw.machine", {CTL_HW, HW_MACHINE}},
    {"hw.model", {CTL_HW, HW_MODEL}},
    {"hw.ncpu", {CTL_HW, HW_NCPU}},
    {"hw.logicalcpu", {CTL_HW, HW_NCPU}},
    {"hw.logicalcpu_max", {CTL_HW, HW_NCPU}},
    {"hw.activecpu", {CTL_HW, HW_AVAILCPU}},
    {"hw.byteorder", {CTL_HW, HW_BYTEORDER}},
    {"hw.pagesize", {CTL_HW, HW_PAGESIZE}},
    {"hw.memsize", {CTL_HW, HW_MEMSIZE}},
};

int deliver(Value fact, void *value, size_t *size, const void *newValue) {
  if (!fact || newValue || !size) {
    errno = !fact ? ENOENT : newValue ? EPERM : EINVAL;
    return -1;
  }
  // A 64-bit number may be read into an int, if it fits.
  if (value && *size == 4 && fact->size() == 8 &&
      fact->ends_with(std::string(4, '\0')))
    fact->resize(4);
  if (value && *size < fact->size()) {
    errno = ENOMEM;
    return -1;
  }
  *size = fact->size();
  if (value)
    fact->copy(static_cast<char *>(value), *size);
  return 0;
}

} // namespace

int sysctl(int *path, unsigned depth, void *value, size_t *size, void *newValue,
           size_t) {
  return deliver(factAt(path, depth), value, size, newValue);
}

int sysctlbyname(const char *name, void *value, size_t *size, void *newValue,
                 size_t) {
  Value fact;
  for (const auto &known : Names)
    if (strcmp(known.name, name) == 0)
      fact = factAt(known.path, 2);
  return deliver(fact, value, size, newValue);
}
