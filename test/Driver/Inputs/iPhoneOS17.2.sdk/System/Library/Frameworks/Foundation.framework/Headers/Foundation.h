#import <Availability.h>
#import <dispatch/dispatch.h>
#import <objc/NSObject.h>
#define FOUNDATION_OF_THE_SDK 1
#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_ENUM(type, name) enum __attribute__((enum_extensibility(open))) name : type name; enum name : type
typedef long NSInteger;

NS_ASSUME_NONNULL_BEGIN
@interface NSString : NSObject
@property (readonly) unsigned long length;
@end
@interface NSArray<__covariant ObjectType> : NSObject
@property (nullable, nonatomic, readonly) ObjectType firstObject API_AVAILABLE(ios(4.0));
@end
void NSLog(NSString *format, ...) __attribute__((format(__NSString__, 1, 2)));
NS_ASSUME_NONNULL_END
