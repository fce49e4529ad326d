// Sends one object through its own -encodeWithCoder: and -initWithCoder:.
#pragma once

#import <Foundation/Foundation.h>

@interface DictionaryCoder : NSCoder
@property(strong) NSMutableDictionary *values;
@end
@implementation DictionaryCoder
- (void)encodeObject:(id)object forKey:(NSString *)key { self.values[key] = object; }
- (id)decodeObjectForKey:(NSString *)key { return self.values[key]; }
@end

/// `damage` replaces some of the encoded values.
static id recoded(id object, NSDictionary *damage) {
  DictionaryCoder *coder = [DictionaryCoder new];
  coder.values = [NSMutableDictionary dictionary];
  [object encodeWithCoder:coder];
  [coder.values addEntriesFromDictionary:damage ?: @{}];
  @try {
    return [[[object classForCoder] alloc] initWithCoder:coder];
  } @catch (NSException *exception) {
    return nil;
  }
}
