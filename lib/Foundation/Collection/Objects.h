// Plain lists of objects, as the collections pass them to one another.
#pragma once

#import "Collection/Cluster.h"
#include <vector>

namespace foundation {

/// Does not retain its elements.
using Objects = std::vector<id>;

Objects objectsInArray(NSArray *array);
Objects objectsInCollection(id<NSFastEnumeration> collection);

/// The arguments of a variadic method, up to the first nil.
Objects objectsInArguments(id first, va_list rest);

/// Replaces each object with an autoreleased copy.
void copyEach(Objects &objects);

/// An autoreleased immutable array.
NSArray *makeArray(const Objects &objects);

/// For an initialiser: if an object is nil, gives up the receiver and raises.
void requireInitialObjects(id receiver, SEL method, const id *objects,
                           NSUInteger count);

} // namespace foundation
