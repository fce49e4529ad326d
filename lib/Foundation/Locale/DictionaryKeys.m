#import "Support/NamedConstant.h"
#import <Foundation/NSString.h>
#import <Foundation/NSUserDefaults.h>

NAMED_CONSTANT(NSAMPMDesignation);
NAMED_CONSTANT(NSCurrencySymbol);
NAMED_CONSTANT(NSDateFormatString);
NAMED_CONSTANT(NSDateTimeOrdering);
NAMED_CONSTANT(NSDecimalDigits);
NAMED_CONSTANT(NSDecimalSeparator);
NAMED_CONSTANT(NSEarlierTimeDesignations);
NAMED_CONSTANT(NSHourNameDesignations);
NAMED_CONSTANT(NSInternationalCurrencyString);
NAMED_CONSTANT(NSLaterTimeDesignations);
NAMED_CONSTANT(NSMonthNameArray);
NAMED_CONSTANT(NSNextDayDesignations);
NAMED_CONSTANT(NSNextNextDayDesignations);
NAMED_CONSTANT(NSPriorDayDesignations);
NAMED_CONSTANT(NSShortDateFormatString);
NAMED_CONSTANT(NSShortMonthNameArray);
NAMED_CONSTANT(NSShortTimeDateFormatString);
NAMED_CONSTANT(NSShortWeekDayNameArray);
NAMED_CONSTANT(NSThisDayDesignations);
NAMED_CONSTANT(NSThousandsSeparator);
NAMED_CONSTANT(NSTimeDateFormatString);
NAMED_CONSTANT(NSTimeFormatString);
NAMED_CONSTANT(NSWeekDayNameArray);
NAMED_CONSTANT(NSYearMonthWeekDesignations);
