// Without ARC, which would retain and autorelease an object that may be in its
// -dealloc, or gone.

#import <Foundation/NSValue.h>

@implementation NSValue (NSValueNonretainedObjects)

+ (NSValue *)valueWithNonretainedObject:(id)object {
  return [self valueWithPointer:object];
}

- (id)nonretainedObjectValue {
  return (id)self.pointerValue;
}

@end
