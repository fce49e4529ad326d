#import <Foundation/NSZone.h>
#include <stdlib.h>

NSZone *NSDefaultMallocZone(void) {
  static char zone;
  return (NSZone *)&zone;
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
