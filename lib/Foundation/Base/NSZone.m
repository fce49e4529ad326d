#import <Foundation/NSException.h>
#import <Foundation/NSZone.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct _NSZone {
  NSString *name;
};

NSZone *NSDefaultMallocZone(void) {
  static NSZone zone = {@"DefaultMallocZone"};
  return &zone;
}

NSZone *NSCreateZone(NSUInteger __unused startSize,
                     NSUInteger __unused granularity, BOOL __unused canFree) {
  return calloc(1, sizeof(NSZone));
}

void NSRecycleZone(NSZone *zone) {
  if (!zone || zone == NSDefaultMallocZone())
    return;
  [zone->name release];
  free(zone);
}

void NSSetZoneName(NSZone *zone, NSString *name) {
  zone = zone ?: NSDefaultMallocZone();
  [zone->name autorelease];
  zone->name = [name copy];
}

NSString *NSZoneName(NSZone *zone) {
  return (zone ?: NSDefaultMallocZone())->name ?: @"";
}

NSZone *NSZoneFromPointer(void *memory) {
  return memory ? NSDefaultMallocZone() : NULL;
}

void *NSZoneMalloc(NSZone *__unused zone, NSUInteger size) {
  return malloc(size);
}

void *NSZoneCalloc(NSZone *__unused zone, NSUInteger count, NSUInteger size) {
  return calloc(count, size);
}

void *NSZoneRealloc(NSZone *__unused zone, void *memory, NSUInteger size) {
  return realloc(memory, size);
}

void NSZoneFree(NSZone *__unused zone, void *memory) { free(memory); }

NSUInteger NSPageSize(void) { return sysconf(_SC_PAGESIZE); }

NSUInteger NSLogPageSize(void) { return __builtin_ctzl(NSPageSize()); }

NSUInteger NSRoundUpToMultipleOfPageSize(NSUInteger size) {
  return NSRoundDownToMultipleOfPageSize(size + NSPageSize() - 1);
}

NSUInteger NSRoundDownToMultipleOfPageSize(NSUInteger size) {
  return size & -NSPageSize();
}

void *NSAllocateMemoryPages(NSUInteger size) {
  void *pages = mmap(NULL, size ?: 1, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED)
    [NSException raise:NSInvalidArgumentException
                format:@"*** NSAllocateMemoryPages(%lu) failed", size];
  return pages;
}

void NSDeallocateMemoryPages(void *memory, NSUInteger size) {
  munmap(memory, size ?: 1);
}

void NSCopyMemoryPages(const void *source, void *destination, NSUInteger size) {
  memmove(destination, source, size);
}

NSUInteger NSRealMemoryAvailable(void) {
  return sysconf(_SC_PHYS_PAGES) * NSPageSize();
}
