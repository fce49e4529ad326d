// The abstract mutable attributed string, in terms of its four primitives.

#import "AttributedString/ConcreteAttributedStrings.h"
#import "Support/Raise.h"

/// The text of an attributed string, to which it passes each change.
@interface NSMutableStringProxyForMutableAttributedString : NSMutableString
@property(nonatomic) NSMutableAttributedString *owner;
@end

@implementation NSMutableStringProxyForMutableAttributedString

- (NSUInteger)length {
  return _owner.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return [_owner.string characterAtIndex:index];
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  [_owner.string getCharacters:buffer range:range];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  [_owner replaceCharactersInRange:range withString:[string copy]];
}

@end

@implementation NSMutableAttributedString

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSMutableAttributedString class])
    return [NSConcreteMutableAttributedString allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  raiseAbstractMethod(self, _cmd);
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  raiseAbstractMethod(self, _cmd);
}

- (void)beginEditing {
}

- (void)endEditing {
}

- (NSMutableString *)mutableString {
  NSMutableStringProxyForMutableAttributedString *proxy =
      [NSMutableStringProxyForMutableAttributedString new];
  proxy.owner = self;
  return proxy;
}

static void
changeAttributes(NSMutableAttributedString *self, SEL method, NSRange range,
                 void(NS_NOESCAPE ^ change)(NSMutableDictionary *)) {
  requireRange(self, method, range, self.length);
  [self beginEditing];
  for (NSUInteger index = range.location; index < NSMaxRange(range);) {
    NSRange run;
    NSMutableDictionary *attributes =
        [[self attributesAtIndex:index effectiveRange:&run] mutableCopy];
    change(attributes);
    NSUInteger end = MIN(NSMaxRange(run), NSMaxRange(range));
    [self setAttributes:attributes range:NSMakeRange(index, end - index)];
    index = end;
  }
  [self endEditing];
}

- (void)addAttribute:(NSAttributedStringKey)name
               value:(id)value
               range:(NSRange)range {
  requireArgument(self, _cmd, name, "name");
  requireArgument(self, _cmd, value, "value");
  [self addAttributes:@{name : value} range:range];
}

- (void)addAttributes:(NSDictionary *)added range:(NSRange)range {
  requireArgument(self, _cmd, added, "attributes");
  changeAttributes(self, _cmd, range, ^(NSMutableDictionary *attributes) {
    [attributes addEntriesFromDictionary:added];
  });
}

- (void)removeAttribute:(NSAttributedStringKey)name range:(NSRange)range {
  requireArgument(self, _cmd, name, "name");
  changeAttributes(self, _cmd, range, ^(NSMutableDictionary *attributes) {
    [attributes removeObjectForKey:name];
  });
}

- (void)replaceCharactersInRange:(NSRange)range
            withAttributedString:(NSAttributedString *)other {
  requireArgument(self, _cmd, other, "string");
  requireRange(self, _cmd, range, self.length);
  if (other == self)
    other = [other copy];
  [self beginEditing];
  [self replaceCharactersInRange:range withString:other.string];
  [other enumerateAttributesInRange:NSMakeRange(0, other.length)
                            options:0
                         usingBlock:^(NSDictionary *attributes, NSRange run,
                                      __unused BOOL *stop) {
                           run.location += range.location;
                           [self setAttributes:attributes range:run];
                         }];
  [self endEditing];
}

- (void)insertAttributedString:(NSAttributedString *)other
                       atIndex:(NSUInteger)index {
  [self replaceCharactersInRange:NSMakeRange(index, 0)
            withAttributedString:other];
}

- (void)appendAttributedString:(NSAttributedString *)other {
  [self insertAttributedString:other atIndex:self.length];
}

- (void)deleteCharactersInRange:(NSRange)range {
  [self replaceCharactersInRange:range withString:@""];
}

- (void)setAttributedString:(NSAttributedString *)other {
  [self replaceCharactersInRange:NSMakeRange(0, self.length)
            withAttributedString:other];
}

@end
