// An archive is a property list:
//
//     { $archiver = NSKeyedArchiver; $version = 100000;
//       $top = { root = UID 1; };
//       $objects = ( $null, { $class = UID 3; name = UID 2; age = 7; }, Ann,
//                    { $classname = Person; $classes = (Person, NSObject); } );
//                    }
//
// A UID is an index into $objects. Immutable strings, data and numbers stand
// there as themselves, and any other object as a record of its keys. Values
// without keys take $0, $1 and so on.
#pragma once

#import "Base/Coding.h"
#import "PropertyList/Values.h"
#import <Foundation/NSException.h>
#import <Foundation/NSKeyedArchiver.h>

namespace foundation {

constexpr int ArchiveVersion = 100000;

/// The archive's own keys start with one '$', so a user's gets a second.
inline NSString *escapedKey(NSString *key) {
  return key.length && [key characterAtIndex:0] == '$'
             ? [@"$" stringByAppendingString:key]
             : key;
}

inline NSString *keyAtPosition(NSUInteger position) {
  return [NSString stringWithFormat:@"$%lu", position];
}

/// Objects encode and decode each other by recursion, as deep as the graph is.
bool isStackNearlyFull(size_t depth);

bool supportsSecureCoding(Class cls);

/// The size of a type that is made of numbers, and 0 for any other.
size_t sizeIfOnlyNumbers(const char *encoding);

} // namespace foundation

@interface NSKeyedArchiver ()
/// Puts a property list in the current record. `key` is not escaped.
- (void)_setValue:(id)value forRawKey:(NSString *)key;
- (NSString *)_nextKey;
- (void)_encodeObjects:(id<NSFastEnumeration>)objects forKey:(NSString *)key;
/// Encodes, with no key, a record that no object stands for.
- (void)_encodeRecordNamed:(NSString *)className
                usingBlock:(void(NS_NOESCAPE ^)(void))encode;
@end

@interface NSKeyedUnarchiver ()
/// The number or nil that is in the current record. Anything else is a failure.
- (NSNumber *)_numberForRawKey:(NSString *)key;
- (id)_objectForRawKey:(NSString *)key;
/// Fails, and gives nil, if there is no further value.
- (NSString *)_nextKey;
- (NSArray *)_decodeObjectsForKey:(NSString *)key;
- (void)_decodeRecordUsingBlock:(void(NS_NOESCAPE ^)(void))decode;
/// Records may share their contents, so that a small archive could ask for any
/// amount of work. Fails once the work is out of proportion.
- (BOOL)_spend:(NSUInteger)cost;
@end
