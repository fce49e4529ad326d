#include <algorithm>
#include <bit>
#include <cerrno>
#include <darwin/string.h>

#if !__GLIBC_PREREQ(2, 38)
size_t strlcpy(char *destination, const char *source, size_t size) {
  size_t length = strlen(source);
  if (size > 0)
    *static_cast<char *>(
        mempcpy(destination, source, std::min(length, size - 1))) = '\0';
  return length;
}

size_t strlcat(char *destination, const char *source, size_t size) {
  size_t used = strnlen(destination, size);
  return used + strlcpy(destination + used, source, size - used);
}
#endif

char *strnstr(const char *text, const char *sought, size_t length) {
  return static_cast<char *>(
      memmem(text, strnlen(text, length), sought, strlen(sought)));
}

template <size_t Width>
static void repeat(void *memory, const void *pattern, size_t size) {
  auto *next = static_cast<char *>(memory);
  for (; size >= Width; size -= Width, next += Width)
    memcpy(next, pattern, Width);
  memcpy(next, pattern, size);
}

void memset_pattern4(void *memory, const void *pattern, size_t size) {
  repeat<4>(memory, pattern, size);
}
void memset_pattern8(void *memory, const void *pattern, size_t size) {
  repeat<8>(memory, pattern, size);
}
void memset_pattern16(void *memory, const void *pattern, size_t size) {
  repeat<16>(memory, pattern, size);
}

int memset_s(void *memory, size_t capacity, int byte, size_t size) {
  if (!memory)
    return EINVAL;
  memset(memory, byte, std::min(size, capacity));
  asm volatile("" : : "r"(memory) : "memory");
  return size > capacity ? EOVERFLOW : 0;
}

int timingsafe_bcmp(const void *first, const void *second, size_t size) {
  const auto *a = static_cast<const volatile unsigned char *>(first);
  const auto *b = static_cast<const volatile unsigned char *>(second);
  int differences = 0;
  for (size_t i = 0; i < size; i++)
    differences |= a[i] ^ b[i];
  return differences != 0;
}

int fls(int bits) { return flsll(static_cast<unsigned>(bits)); }
int flsl(long bits) { return flsll(bits); }
int flsll(long long bits) {
  return 64 - std::countl_zero(static_cast<unsigned long long>(bits));
}
