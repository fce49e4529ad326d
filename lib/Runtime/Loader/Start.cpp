// The start object. Each executable and shared library links its own copy, and
// the linker gives that copy the bounds of that image's sections.
#include "Loader/Image.h"

#define BOUND(symbol, Entry)                                                   \
  extern "C" [[gnu::weak, gnu::visibility("hidden")]] Entry symbol[]
#define DECLARE_SECTION(name, Entry)                                           \
  BOUND(__start_##name, Entry);                                                \
  BOUND(__stop_##name, Entry)
#define SECTION(name) {__start_##name, __stop_##name}

DECLARE_SECTION(objc_selrefs, SEL);
DECLARE_SECTION(objc_classlist, Class);
DECLARE_SECTION(objc_nlclslist, Class);
DECLARE_SECTION(objc_catlist, category_t *);
DECLARE_SECTION(objc_nlcatlist, category_t *);
DECLARE_SECTION(objc_protolist, Protocol *);
DECLARE_SECTION(objc_protorefs, Protocol *);

static constinit const objc_image_t image = {
    .selectorReferences = SECTION(objc_selrefs),
    .classes = SECTION(objc_classlist),
    .classesWithLoad = SECTION(objc_nlclslist),
    .categories = SECTION(objc_catlist),
    .categoriesWithLoad = SECTION(objc_nlcatlist),
    .protocols = SECTION(objc_protolist),
    .protocolReferences = SECTION(objc_protorefs),
};

// 101 is the first priority that a program may use: this comes before the
// image's other constructors.
[[gnu::constructor(101)]] static void loadImage() { _objc_load_image(&image); }
