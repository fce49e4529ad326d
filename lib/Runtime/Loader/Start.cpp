// The start object. Each executable and shared library links its own copy, and
// the linker gives that copy the bounds of that image's sections.
#include "Loader/Image.h"

// With an entry of its own, a section always has bounds here. GNU ld would
// otherwise take them for those of a library, and fail.
#define DEFINE_SECTION(name, Entry)                                            \
  [[gnu::used, gnu::retain,                                                    \
    gnu::section(#name)]] static Entry placeholder_##name = nullptr;           \
  extern "C" [[gnu::visibility("hidden")]] Entry __start_##name[];             \
  extern "C" [[gnu::visibility("hidden")]] Entry __stop_##name[]
#define SECTION(name) {__start_##name, __stop_##name}

DEFINE_SECTION(objc_selrefs, SEL);
DEFINE_SECTION(objc_classrefs, Class);
DEFINE_SECTION(objc_classlist, Class);
DEFINE_SECTION(objc_nlclslist, Class);
DEFINE_SECTION(objc_catlist, category_t *);
DEFINE_SECTION(objc_nlcatlist, category_t *);
DEFINE_SECTION(objc_protolist, Protocol *);
DEFINE_SECTION(objc_protorefs, Protocol *);

static constinit const objc_image_t image = {
    .selectorReferences = SECTION(objc_selrefs),
    .classes = SECTION(objc_classlist),
    .classesWithLoad = SECTION(objc_nlclslist),
    .categories = SECTION(objc_catlist),
    .categoriesWithLoad = SECTION(objc_nlcatlist),
    .protocols = SECTION(objc_protolist),
    .protocolReferences = SECTION(objc_protorefs),
};

[[gnu::used]] static constinit const objc_image_index_t
    imageIndex asm("_objc_image_index") = {&image, SECTION(objc_classrefs)};

#define TEXT_OF(value) #value
#define NOTE(owner, type)                                                      \
  ".pushsection .note.objc, \"a\", %note\n"                                    \
  ".balign 4\n"                                                                \
  ".long 2f - 1f, 4, " TEXT_OF(                                                \
      type) "\n"                                                               \
            "1: .asciz " TEXT_OF(owner) "\n"                                   \
                                        "2: .balign 4\n"                       \
                                        ".long _objc_image_index - .\n"        \
                                        ".popsection"
asm(NOTE(OBJC_NOTE_OWNER, OBJC_NOTE_TYPE));

static void start() { _objc_load_image(&image); }

// Priority 0, which comes before any constructor of the image.
[[gnu::used,
  gnu::section(".init_array.00000")]] static void (*initialiser)() = start;
