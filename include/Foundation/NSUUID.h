#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

typedef unsigned char uuid_t[16];

@interface NSUUID : NSObject <NSCopying>
/// This and -init make a random (version 4) identifier.
+ (instancetype)UUID;
- (nullable instancetype)initWithUUIDString:(NSString *)string;
- (instancetype)initWithUUIDBytes:(const uuid_t _Nullable)bytes;
- (void)getUUIDBytes:(uuid_t _Nonnull)bytes;
- (NSComparisonResult)compare:(NSUUID *)other;
@property(readonly, copy) NSString *UUIDString;
@end

@interface NSUUID (NSCoding) <NSSecureCoding>
@end

NS_ASSUME_NONNULL_END
