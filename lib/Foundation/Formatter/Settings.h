// A built-in formatter keeps what has been set on it in one dictionary, keyed
// by property. NSFormatter locks, copies and archives that for all of them.
#pragma once

#import "String/StringView.h"
#import <Foundation/NSFormatter.h>

@class NSError;

@interface NSFormatter ()
/// Gives nil if it is not set, or an archive gave it another class.
- (id)_setting:(NSString *)key ofClass:(Class)cls;
/// Copies the value. nil removes the setting.
- (void)_setSetting:(NSString *)key to:(id)value;
/// For a subclass to drop what it has made from its settings. The lock,
/// @synchronized on the formatter, is held.
- (void)_settingsDidChange;
@end

// `fallback` is the value until one is set.
#define OBJECT_SETTING(Class, name, Name, fallback)                            \
  -(Class *)name {                                                             \
    return [self _setting:@ #name ofClass:[Class class]] ?: fallback;          \
  }                                                                            \
  -(void)set##Name : (Class *)value {                                          \
    [self _setSetting:@ #name to:value];                                       \
  }

#define SCALAR_GETTER(Type, name, fallback)                                    \
  -(Type)name {                                                                \
    NSNumber *value = [self _setting:@ #name ofClass:[NSNumber class]];        \
    return value ? Type(value.integerValue) : Type(fallback);                  \
  }

#define SCALAR_SETTING(Type, name, Name, fallback)                             \
  SCALAR_GETTER(Type, name, fallback)                                          \
  -(void)set##Name : (Type)value {                                             \
    [self _setSetting:@ #name to:@(value)];                                    \
  }

/// A formatter keeps the default behaviour of the time when it was made.
#define BEHAVIOR_METHODS(Type)                                                 \
  static Type defaultBehavior = Type##10_4;                                    \
  +(Type)defaultFormatterBehavior {                                            \
    return __atomic_load_n(&defaultBehavior, __ATOMIC_RELAXED);                \
  }                                                                            \
  +(void)setDefaultFormatterBehavior : (Type)behavior {                        \
    __atomic_store_n(&defaultBehavior, behavior ? behavior : Type##10_4,       \
                     __ATOMIC_RELAXED);                                        \
  }                                                                            \
  -(instancetype)init {                                                        \
    self = [super init];                                                       \
    if (Type behavior = [self.class defaultFormatterBehavior];                 \
        behavior != Type##10_4)                                                \
      self.formatterBehavior = behavior;                                       \
    return self;                                                               \
  }                                                                            \
  SCALAR_SETTING(Type, formatterBehavior, FormatterBehavior, Type##10_4)

namespace foundation {

/// ICU's UDisplayContext for the case of the first letter.
int capitalizationFor(NSFormattingContext context);

bool isBlank(std::u16string_view text);

/// Reads the start of a text and removes what it has read, or gives nil.
using Reader = id (^)(std::u16string_view &text);

/// Nil unless only spaces follow the value.
id readWhole(NSString *string, NS_NOESCAPE Reader reader);
/// Leaves in `range` what was read. With no range, reads the whole.
id readPart(NSString *string, NSRange *range, SEL method,
            NS_NOESCAPE Reader reader);

/// Ends a -getObjectValue:… method with `value`, which is nil if `string` could
/// not be read.
BOOL finishReading(id value, NSString *string, id *object, NSError **error);
BOOL finishReading(id value, NSString *string, id *object,
                   NSString **description);

} // namespace foundation
