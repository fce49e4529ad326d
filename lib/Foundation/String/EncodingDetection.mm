#import "Data/DataView.h"
#import "String/Encoding.h"
#import "String/StringView.h"
#import "Support/NamedConstant.h"
#include "Unicode/Charset.h"
#include "Unicode/UTF8.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSValue.h>

using namespace foundation;

NAMED_CONSTANT(NSStringEncodingDetectionSuggestedEncodingsKey);
NAMED_CONSTANT(NSStringEncodingDetectionDisallowedEncodingsKey);
NAMED_CONSTANT(NSStringEncodingDetectionUseOnlySuggestedEncodingsKey);
NAMED_CONSTANT(NSStringEncodingDetectionAllowLossyKey);
NAMED_CONSTANT(NSStringEncodingDetectionFromWindowsKey);
NAMED_CONSTANT(NSStringEncodingDetectionLossySubstitutionKey);
NAMED_CONSTANT(NSStringEncodingDetectionLikelyLanguageKey);

@implementation NSString (NSStringEncodingDetection)

+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary *)options
                          convertedString:(NSString **)string
                      usedLossyConversion:(BOOL *)wasLossy {
  NSArray<NSNumber *> *suggested =
      options[NSStringEncodingDetectionSuggestedEncodingsKey];
  auto isAllowed = [&](NSStringEncoding encoding) {
    return ![options[NSStringEncodingDetectionDisallowedEncodingsKey]
               containsObject:@(encoding)] &&
           (![options[NSStringEncodingDetectionUseOnlySuggestedEncodingsKey]
                boolValue] ||
            [suggested containsObject:@(encoding)]);
  };
  auto finish = [&](NSStringEncoding encoding, NSString *text, BOOL lossy) {
    if (string)
      *string = text;
    if (wasLossy)
      *wasLossy = lossy;
    return text ? encoding : 0;
  };
  auto attempt = [&](NSStringEncoding encoding) {
    return finish(encoding,
                  isAllowed(encoding) ? [[NSString alloc] initWithData:data
                                                              encoding:encoding]
                                      : nil,
                  NO);
  };

  NSStringEncoding announced = Encoding::announcedBy(bytesOf(data));
  if (announced != NSUTF8StringEncoding && attempt(announced))
    return announced;
  for (NSNumber *encoding in suggested)
    if (attempt(encoding.unsignedIntegerValue))
      return encoding.unsignedIntegerValue;
  if (attempt(NSUTF8StringEncoding))
    return NSUTF8StringEncoding;
  for (const std::string &name : likelyCharsets(bytesOf(data)))
    if (const Encoding *guess = Encoding::named(name.c_str());
        guess && attempt(guess->identifier))
      return guess->identifier;

  if (!isAllowed(NSUTF8StringEncoding) ||
      ![options[NSStringEncodingDetectionAllowLossyKey] ?: @YES boolValue])
    return 0;
  std::u16string units;
  appendFromUTF8(units, bytesOf(data));
  NSString *mark =
      options[NSStringEncodingDetectionLossySubstitutionKey] ?: @"\uFFFD";
  return finish(NSUTF8StringEncoding,
                [newString(units) stringByReplacingOccurrencesOfString:@"\uFFFD"
                                                            withString:mark],
                YES);
}

@end
