#import "Graphics/Graphics.h"

/// Makes a layer's tree one that is on the screen, and so is laid out and
/// displayed.
void registerRootLayer(CALayer *layer);
/// Lays out and displays every such tree now, rather than in the run loop's
/// next turn.
void commitLayers(void);

/// Objects that hold back the completion blocks of the open transactions.
NSArray *pendingCompletions(void);

@interface CALayer ()
/// Whether it has been on the screen. Until then, changes are not animated.
@property(nonatomic, readonly) BOOL _wasCommitted;
/// Its running animations, which only that category touches.
@property(nonatomic) NSMutableArray *_runs;
@end

@interface CALayer (Running)
/// What is to be run once the property has changed.
- (id<CAAction>)_actionBeforeChanging:(NSString *)key;
/// Tells the animations of this layer and those below that their clock has
/// changed.
- (void)_rescheduleAnimations;
@end

/// The setter of a property whose change runs an action.
#define ANIMATABLE(Type, name, Name)                                           \
  -(void)set##Name : (Type)value {                                             \
    if (!memcmp(&value, &_##name, sizeof value))                               \
      return;                                                                  \
    id<CAAction> action = [self _actionBeforeChanging:@ #name];                \
    _##name = value;                                                           \
    [action runActionForKey:@ #name object:self arguments:nil];                \
  }

/// The same, with the getter, for a colour or path that an `id` ivar owns.
#define ANIMATABLE_REFERENCE(Type, name, Name)                                 \
  -(Type)name {                                                                \
    return (__bridge Type)_##name##Object;                                     \
  }                                                                            \
  -(void)set##Name : (Type)value {                                             \
    if (value == self.name)                                                    \
      return;                                                                  \
    id<CAAction> action = [self _actionBeforeChanging:@ #name];                \
    _##name##Object = [(__bridge id)value copy];                               \
    [action runActionForKey:@ #name object:self arguments:nil];                \
  }
