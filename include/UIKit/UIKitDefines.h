#import <Foundation/Foundation.h>

#define UIKIT_EXTERN FOUNDATION_EXPORT
#define UIKIT_STATIC_INLINE static inline
#define UI_APPEARANCE_SELECTOR
