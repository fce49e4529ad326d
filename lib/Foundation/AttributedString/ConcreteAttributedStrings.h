#pragma once

#import <Foundation/NSAttributedString.h>

@interface NSConcreteAttributedString : NSAttributedString
@end

@interface NSConcreteMutableAttributedString : NSMutableAttributedString
@end
