#pragma once

#import <Foundation/NSObject.h>

/// Its class methods are the predefined functions of expressions.
@interface _NSPredicateUtilities : NSObject
@end
