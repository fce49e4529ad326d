#pragma once

#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

/// The files of one persistent domain, which many processes may share.
@interface _NSStoredDomain : NSObject
+ (instancetype)domainNamed:(NSString *)name;
/// Of those that have a file.
+ (NSArray<NSString *> *)names;

- (id)objectForKey:(NSString *)key;
- (NSDictionary<NSString *, id> *)dictionary;
/// Takes a change as Journal.h has them. NO means that it is no property list.
- (BOOL)change:(NSArray *)change;
/// Puts every change in the property list, and that on the disk.
- (BOOL)synchronize;
@end
