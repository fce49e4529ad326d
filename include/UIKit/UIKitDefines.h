#import <Foundation/Foundation.h>

#define UIKIT_EXTERN FOUNDATION_EXPORT
#define UIKIT_STATIC_INLINE static inline
#define UI_APPEARANCE_SELECTOR

// Apple declares many properties in categories, so a subclass that declares one
// again gets its own ivar. The library itself needs them in the class.
#ifdef _UIKIT_LIBRARY
#define _UIKIT_REST_IS_CATEGORY(Class)
#else
#define _UIKIT_REST_IS_CATEGORY(Class) @end @interface Class(Rest)
#endif
