#import "AttributedString/ConcreteAttributedStrings.h"

#import "AttributedString/AttributeRuns.h"
#import "Support/Raise.h"

using namespace foundation;

static NSDictionary *frozen(NSDictionary *attributes) {
  return [attributes copy] ?: @{};
}

static AttributeRuns runsOf(NSAttributedString *string) {
  AttributeRuns runs;
  for (NSUInteger index = 0, length = string.length; index < length;) {
    NSRange run;
    NSDictionary *attributes = [string attributesAtIndex:index
                                          effectiveRange:&run];
    runs.replace({index, 0}, NSMaxRange(run) - index, frozen(attributes));
    index = NSMaxRange(run);
  }
  return runs;
}

/// What the two classes share. `copier` is the method that copies the text.
// clang-format off
#define STORAGE_METHODS(copier)                                                \
  - (instancetype)init { return [self initWithString:@"" attributes:nil]; }    \
  - (instancetype)initWithString:(NSString *)string                            \
                      attributes:(NSDictionary *)attributes {                  \
    requireArgument(self, _cmd, string, "string");                             \
    if ((self = [super init])) {                                               \
      _string = [string copier];                                               \
      _runs.replace({0, 0}, _string.length, frozen(attributes));               \
    }                                                                          \
    return self;                                                               \
  }                                                                            \
  - (instancetype)initWithAttributedString:(NSAttributedString *)other {       \
    if ((self = [self initWithString:other.string ?: @"" attributes:nil]))     \
      _runs = runsOf(other);                                                   \
    return self;                                                               \
  }                                                                            \
  - (NSString *)string { return _string; }                                     \
  - (NSDictionary *)attributesAtIndex:(NSUInteger)index                        \
                       effectiveRange:(NSRangePointer)range {                  \
    requireIndex(self, _cmd, index, _runs.length());                           \
    return _runs.at(index, range);                                             \
  }
// clang-format on

@implementation NSConcreteAttributedString {
  NSString *_string;
  AttributeRuns _runs;
}

STORAGE_METHODS(copy)

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (Class)classForCoder {
  return [NSAttributedString class];
}

@end

@implementation NSConcreteMutableAttributedString {
  NSMutableString *_string;
  AttributeRuns _runs;
}

STORAGE_METHODS(mutableCopy)

- (Class)classForCoder {
  return [NSMutableAttributedString class];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  requireArgument(self, _cmd, string, "string");
  requireRange(self, _cmd, range, _runs.length());
  NSUInteger model = range.location - (!range.length && range.location);
  NSDictionary *attributes = _runs.length() ? _runs.at(model, nullptr) : @{};
  _runs.replace(range, string.length, attributes);
  [_string replaceCharactersInRange:range withString:string];
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  requireRange(self, _cmd, range, _runs.length());
  _runs.replace(range, range.length, frozen(attributes));
}

@end
