#import "CF/Bridge.h"

using namespace foundation;

DEFINE_CF_TYPE(CFCharacterSet, NSCharacterSet)

CFCharacterSetRef CFCharacterSetGetPredefined(CFCharacterSetPredefinedSet set) {
  // In the order of the enumeration, which starts at 1.
  static const SEL Getters[] = {
    @selector(controlCharacterSet),
    @selector(whitespaceCharacterSet),
    @selector(whitespaceAndNewlineCharacterSet),
    @selector(decimalDigitCharacterSet),
    @selector(letterCharacterSet),
    @selector(lowercaseLetterCharacterSet),
    @selector(uppercaseLetterCharacterSet),
    @selector(nonBaseCharacterSet),
    @selector(decomposableCharacterSet),
    @selector(alphanumericCharacterSet),
    @selector(punctuationCharacterSet),
    @selector(illegalCharacterSet),
    @selector(capitalizedLetterCharacterSet),
    @selector(symbolCharacterSet),
    @selector(newlineCharacterSet)
  };
  if (set < kCFCharacterSetControl || set > kCFCharacterSetNewline)
    return nullptr;
  return cf(pooled(
      [&] { return [NSCharacterSet performSelector:Getters[set - 1]]; }));
}

CFCharacterSetRef CFCharacterSetCreateWithCharactersInRange(CFAllocatorRef,
                                                            CFRange range) {
  return owned(
      [&] { return [NSCharacterSet characterSetWithRange:ns(range)]; });
}

CFCharacterSetRef
CFCharacterSetCreateWithCharactersInString(CFAllocatorRef, CFStringRef string) {
  return owned([&] {
    return [NSCharacterSet characterSetWithCharactersInString:ns(string)];
  });
}

CFCharacterSetRef CFCharacterSetCreateInvertedSet(CFAllocatorRef,
                                                  CFCharacterSetRef set) {
  return owned([&] { return ns(set).invertedSet; });
}

CFCharacterSetRef CFCharacterSetCreateCopy(CFAllocatorRef,
                                           CFCharacterSetRef set) {
  return cf([ns(set) copy]);
}

CFMutableCharacterSetRef CFCharacterSetCreateMutable(CFAllocatorRef) {
  return cf([NSMutableCharacterSet new]);
}

CFMutableCharacterSetRef
CFCharacterSetCreateMutableCopy(CFAllocatorRef, CFCharacterSetRef set) {
  return cf([ns(set) mutableCopy]);
}

Boolean CFCharacterSetIsCharacterMember(CFCharacterSetRef set,
                                        UniChar character) {
  return [ns(set) characterIsMember:character];
}

Boolean CFCharacterSetIsLongCharacterMember(CFCharacterSetRef set,
                                            UTF32Char character) {
  return [ns(set) longCharacterIsMember:character];
}

Boolean CFCharacterSetIsSupersetOfSet(CFCharacterSetRef set,
                                      CFCharacterSetRef other) {
  return [ns(set) isSupersetOfSet:ns(other)];
}

Boolean CFCharacterSetHasMemberInPlane(CFCharacterSetRef set, CFIndex plane) {
  return [ns(set) hasMemberInPlane:plane];
}

void CFCharacterSetAddCharactersInRange(CFMutableCharacterSetRef set,
                                        CFRange range) {
  [ns(set) addCharactersInRange:ns(range)];
}

void CFCharacterSetRemoveCharactersInRange(CFMutableCharacterSetRef set,
                                           CFRange range) {
  [ns(set) removeCharactersInRange:ns(range)];
}

void CFCharacterSetAddCharactersInString(CFMutableCharacterSetRef set,
                                         CFStringRef string) {
  [ns(set) addCharactersInString:ns(string)];
}

void CFCharacterSetRemoveCharactersInString(CFMutableCharacterSetRef set,
                                            CFStringRef string) {
  [ns(set) removeCharactersInString:ns(string)];
}

void CFCharacterSetUnion(CFMutableCharacterSetRef set,
                         CFCharacterSetRef other) {
  [ns(set) formUnionWithCharacterSet:ns(other)];
}

void CFCharacterSetIntersect(CFMutableCharacterSetRef set,
                             CFCharacterSetRef other) {
  [ns(set) formIntersectionWithCharacterSet:ns(other)];
}

void CFCharacterSetInvert(CFMutableCharacterSetRef set) { [ns(set) invert]; }

CFCharacterSetRef
CFCharacterSetCreateWithBitmapRepresentation(CFAllocatorRef, CFDataRef bitmap) {
  return owned([&] {
    return [NSCharacterSet characterSetWithBitmapRepresentation:ns(bitmap)];
  });
}

CFDataRef CFCharacterSetCreateBitmapRepresentation(CFAllocatorRef,
                                                   CFCharacterSetRef set) {
  return owned([&] { return ns(set).bitmapRepresentation; });
}
