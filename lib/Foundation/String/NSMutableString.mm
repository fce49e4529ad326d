// The abstract mutable string, in terms of its one primitive.

#import "String/Storage.h"

using namespace foundation;

@implementation NSMutableString

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSMutableString class])
    return [__NSMutableString allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  raiseAbstractMethod(self, _cmd);
}

+ (instancetype)stringWithCapacity:(NSUInteger)capacity {
  return [[self alloc] initWithCapacity:capacity];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithCharacters:(const unichar *)characters
                            length:(NSUInteger)length {
  self = [self init];
  [self setString:newString(viewOfUnichars(characters, length))];
  return self;
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index {
  [self replaceCharactersInRange:NSMakeRange(index, 0) withString:string];
}

- (void)deleteCharactersInRange:(NSRange)range {
  [self replaceCharactersInRange:range withString:@""];
}

- (void)appendString:(NSString *)string {
  [self insertString:string atIndex:self.length];
}

- (void)appendFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *suffix = [[NSString alloc] initWithFormat:format
                                            arguments:arguments];
  va_end(arguments);
  [self appendString:suffix];
}

- (void)setString:(NSString *)string {
  [self replaceCharactersInRange:NSMakeRange(0, self.length) withString:string];
}

@end
