#import "Data/DataView.h"
#import "String/Encoding.h"
#import "Support/Raise.h"
#import "JSON/Coding.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>

using namespace foundation;

static bool isContainer(id object) {
  return [object isKindOfClass:[NSArray class]] ||
         [object isKindOfClass:[NSDictionary class]];
}

/// JSON starts with an ASCII character, so its zero bytes show the encoding.
static NSStringEncoding encodingOf(std::string_view bytes) {
  NSStringEncoding announced = Encoding::announcedBy(bytes);
  auto isZero = [bytes](size_t index) {
    return index < bytes.size() && bytes[index] == 0;
  };
  if (announced != NSUTF8StringEncoding || (!isZero(0) && !isZero(1)))
    return announced;
  if (isZero(0))
    return isZero(1) ? NSUTF32BigEndianStringEncoding
                     : NSUTF16BigEndianStringEncoding;
  return isZero(2) && isZero(3) ? NSUTF32LittleEndianStringEncoding
                                : NSUTF16LittleEndianStringEncoding;
}

static id fail(NSError **error, NSInteger code, const char *fault) {
  if (error)
    *error = [NSError
        errorWithDomain:NSCocoaErrorDomain
                   code:code
               userInfo:@{
                 NSLocalizedDescriptionKey :
                             code == NSPropertyListReadCorruptError
                     ? @"The data couldn’t be read because it isn’t in the "
                       @"correct format."
                     : @"The data couldn’t be written because it isn’t in the "
                       @"correct format.",
                 NSDebugDescriptionErrorKey :
                     [NSString stringWithFormat:@"%s", fault],
               }];
  return nil;
}

@implementation NSJSONSerialization

+ (BOOL)isValidJSONObject:(id)object {
  return isContainer(object) && !findJSONFault(object);
}

+ (NSData *)dataWithJSONObject:(id)object
                       options:(NSJSONWritingOptions)options
                         error:(NSError **)error {
  requireArgument(self, _cmd, object, "object");
  bool mayBeRoot =
      isContainer(object) || (options & NSJSONWritingFragmentsAllowed);
  if (NSString *fault = mayBeRoot ? findJSONFault(object)
                                  : @"Invalid top-level type in JSON write")
    raiseInMethod(NSInvalidArgumentException, self, _cmd, @"%@", fault);
  std::string text;
  if (!writeJSON(object, options, text))
    return fail(error, NSPropertyListWriteInvalidError,
                "a string holds half of a surrogate pair");
  return newData(text);
}

+ (id)JSONObjectWithData:(NSData *)data
                 options:(NSJSONReadingOptions)options
                   error:(NSError **)error {
  requireArgument(self, _cmd, data, "data");
  NSData *NS_VALID_UNTIL_END_OF_SCOPE utf8 = data;
  if (NSStringEncoding encoding = encodingOf(bytesOf(data));
      encoding != NSUTF8StringEncoding)
    utf8 = [[[NSString alloc] initWithData:data encoding:encoding]
        dataUsingEncoding:NSUTF8StringEncoding];
  if (!utf8)
    return fail(error, NSPropertyListReadCorruptError,
                "the text is not valid Unicode");

  std::string fault;
  id object = readJSON(bytesOf(utf8), options, fault);
  if (object && !isContainer(object) &&
      !(options & NSJSONReadingFragmentsAllowed))
    fault =
        "the text is not an array or an object, and fragments are not allowed";
  return fault.empty()
             ? object
             : fail(error, NSPropertyListReadCorruptError, fault.c_str());
}

@end
