#import "Collection/Objects.h"

namespace foundation {

Objects objectsInArray(NSArray *array) {
  Objects objects(array.count);
  if (!objects.empty())
    [array getObjects:objects.data() range:NSMakeRange(0, objects.size())];
  return objects;
}

Objects objectsInCollection(id<NSFastEnumeration> collection) {
  Objects objects;
  for (id object in collection)
    objects.push_back(object);
  return objects;
}

Objects objectsInArguments(id first, va_list rest) {
  Objects objects;
  for (id object = first; object; object = va_arg(rest, id))
    objects.push_back(object);
  return objects;
}

void copyEach(Objects &objects) {
  for (id &object : objects)
    object = [[object copyWithZone:nullptr] autorelease];
}

NSArray *makeArray(const Objects &objects) {
  return [NSArray arrayWithObjects:objects.data() count:objects.size()];
}

void requireInitialObjects(id receiver, SEL method, const id *objects,
                           NSUInteger count) {
  for (NSUInteger i = 0; i < count; i++)
    if (!objects || !objects[i])
      raiseInMethod(NSInvalidArgumentException, [receiver autorelease], method,
                    @"attempt to insert nil object from objects[%lu]", i);
}

} // namespace foundation
