// Apple's -description of collections: an old-style property list.
#pragma once

#import <Foundation/NSDictionary.h>

/// The object's -description, and never nil.
FOUNDATION_EXTERN NSString *_NSDescriptionOf(id object);

FOUNDATION_EXTERN NSString *_NSDescribeList(id<NSFastEnumeration> list,
                                            NSString *opening,
                                            NSString *closing, id locale,
                                            NSUInteger level);

/// Keys come in order if they are all strings.
FOUNDATION_EXTERN NSString *_NSDescribeDictionary(NSDictionary *dictionary,
                                                  id locale, NSUInteger level);

/// The lines between its braces.
FOUNDATION_EXTERN NSString *_NSDescribeEntries(NSDictionary *dictionary,
                                               id locale, NSUInteger level);
