// What the NSCoding of the core classes shares. The keys are Apple's.
#pragma once

#import "Archiving/Archive.h"

// clang-format off
/// The methods of a class whose subclasses, private or not, are archived as it.
#define SECURE_CODING_AS(Public)                                               \
  + (BOOL)supportsSecureCoding { return YES; }                                 \
  - (Class)classForCoder { return [Public class]; }

/// For a mutable class, which inherits the rest.
#define ARCHIVE_AS(Public)                                                     \
  @implementation Public (NSCoding)                                            \
  - (Class)classForCoder { return [Public class]; }                            \
  @end
// clang-format on

namespace foundation {

/// Objects are under `all` as one list, if the coder has lists. Otherwise they
/// are under `each` and a number, as in NS.key.0.
struct ListKey {
  __unsafe_unretained NSString *all, *each;
};
static const ListKey KeysKey = {@"NS.keys", @"NS.key"};
static const ListKey ObjectsKey = {@"NS.objects", @"NS.object"};

NSString *numbered(NSString *name, NSUInteger index);

void encodeObjects(NSCoder *coder, id<NSFastEnumeration> objects, ListKey key);
// These give nil on failure.
NSArray *decodeObjects(NSCoder *coder, ListKey key);
/// For objects that will be compared with each other.
NSArray *decodeKeys(NSCoder *coder, ListKey key);
/// Gives `object`, or fails if comparing it might never end.
id comparable(NSCoder *coder, id object);

/// See -[NSKeyedUnarchiver _spend:].
inline bool spend(NSCoder *coder, NSUInteger cost) {
  return ![coder isKindOfClass:[NSKeyedUnarchiver class]] ||
         [(NSKeyedUnarchiver *)coder _spend:cost];
}

} // namespace foundation
