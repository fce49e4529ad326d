// The deprecated forms of the methods for C strings, in terms of today's.

#import "Support/Raise.h"
#import <Foundation/NSData.h>

static const NSStringEncoding encoding = NSUTF8StringEncoding;

static void requireConvertible(NSString *string, SEL method) {
  if (![string canBeConvertedToEncoding:encoding])
    raiseInMethod(NSCharacterConversionException, string, method,
                  @"the string holds half of a surrogate pair");
}

@implementation NSString (NSStringCStrings)

+ (id)stringWithCString:(const char *)bytes {
  return [self stringWithCString:bytes encoding:encoding];
}

+ (id)stringWithCString:(const char *)bytes length:(NSUInteger)length {
  return [[[self alloc] initWithCString:bytes length:length] autorelease];
}

- (id)initWithCString:(const char *)bytes {
  return [self initWithCString:bytes encoding:encoding];
}

- (id)initWithCString:(const char *)bytes length:(NSUInteger)length {
  return [self initWithBytes:bytes length:length encoding:encoding];
}

- (id)initWithCStringNoCopy:(char *)bytes
                     length:(NSUInteger)length
               freeWhenDone:(BOOL)freeWhenDone {
  return [self initWithBytesNoCopy:bytes
                            length:length
                          encoding:encoding
                      freeWhenDone:freeWhenDone];
}

- (const char *)cString {
  requireConvertible(self, _cmd);
  return self.UTF8String;
}

- (const char *)lossyCString {
  NSMutableData *bytes = [NSMutableData
      dataWithData:[self dataUsingEncoding:encoding allowLossyConversion:YES]];
  [bytes increaseLengthBy:1];
  return bytes.bytes;
}

- (NSUInteger)cStringLength {
  requireConvertible(self, _cmd);
  return [self lengthOfBytesUsingEncoding:encoding];
}

- (void)getCString:(char *)buffer {
  [self getCString:buffer maxLength:NSMaximumStringLength];
}

- (void)getCString:(char *)buffer maxLength:(NSUInteger)maxLength {
  [self getCString:buffer
           maxLength:maxLength
               range:NSMakeRange(0, self.length)
      remainingRange:NULL];
}

- (void)getCString:(char *)buffer
         maxLength:(NSUInteger)maxLength
             range:(NSRange)range
    remainingRange:(NSRangePointer)remainingRange {
  requireConvertible([self substringWithRange:range], _cmd);
  NSUInteger used = 0;
  [self getBytes:buffer
           maxLength:maxLength
          usedLength:&used
            encoding:encoding
             options:0
               range:range
      remainingRange:remainingRange];
  buffer[used] = 0;
}

@end
