// File descriptors, and reading and writing that signals do not cut short.
#pragma once

#include <errno.h>
#include <string_view>
#include <unistd.h>
#include <utility>

namespace foundation {

/// Owns a descriptor. A negative one is none.
class Descriptor {
public:
  explicit Descriptor(int number = -1) : number(number) {}
  Descriptor(Descriptor &&other) noexcept : number(other.release()) {}
  Descriptor &operator=(Descriptor other) {
    std::swap(number, other.number);
    return *this;
  }
  ~Descriptor() {
    int earlier = errno;
    close();
    errno = earlier;
  }

  explicit operator bool() const { return number >= 0; }
  int get() const { return number; }
  int release() { return std::exchange(number, -1); }
  /// Gives 0 or errno: some file systems report a full disk only now.
  int close() { return *this && ::close(release()) != 0 ? errno : 0; }

private:
  int number;
};

/// 0 if a system call succeeded, and otherwise errno.
inline int faultOf(long result) { return result < 0 ? errno : 0; }

/// Repeats a system call that a signal interrupted.
template <class Call> auto uninterrupted(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR)
    result = call();
  return result;
}

/// Gives 0 or errno.
inline int writeAll(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    ssize_t count =
        uninterrupted([&] { return write(file, bytes.data(), bytes.size()); });
    if (count < 0)
      return errno;
    bytes.remove_prefix(count);
  }
  return 0;
}

/// Reads to the end, and gives each piece to `take`. Gives 0, errno, or the
/// first result of `take` that is not 0.
template <class Take> int readAll(int file, Take take) {
  char buffer[1 << 15];
  while (ssize_t count =
             uninterrupted([&] { return read(file, buffer, sizeof buffer); }))
    if (int fault = count < 0 ? errno : take(std::string_view(buffer, count)))
      return fault;
  return 0;
}

} // namespace foundation
