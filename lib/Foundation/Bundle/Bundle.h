// What the parts of NSBundle share.
#pragma once

#import <Foundation/NSBundle.h>

@interface NSBundle ()
/// The dictionary in a property list or a `.strings` file, which is read once.
/// It is empty if the path is nil or the file is damaged, which is logged.
- (NSDictionary *)_dictionaryAtPath:(NSString *)path;
/// Computed once for each key.
- (id)_cached:(NSString *)key compute:(id(NS_NOESCAPE ^)(void))compute;
@end

@interface NSBundle (NSBundleSearchOrder)
/// The localisations to search, in order: for the one given, or else the
/// user's.
- (NSArray<NSString *> *)_searchOrderFor:(NSString *)localization;
@end
