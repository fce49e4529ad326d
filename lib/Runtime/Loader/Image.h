// What the start object tells the runtime about its executable or library.
#pragma once

#include "Model/Records.h"

template <class Entry> struct Section {
  Entry *first;
  Entry *last;

  Entry *begin() const { return first; }
  Entry *end() const { return last; }
};

/// Any entry may be null.
struct objc_image_t {
  Section<SEL> selectorReferences;
  Section<Class> classes;
  Section<Class> classesWithLoad;
  Section<category_t *> categories;
  Section<category_t *> categoriesWithLoad;
  Section<Protocol *> protocols;
  Section<Protocol *> protocolReferences;
};

/// An ELF note holds the distance to this, so that the runtime can find an
/// image before any of its code has run.
struct objc_image_index_t {
  const objc_image_t *sections;
  Section<Class> classReferences;
};

#define OBJC_NOTE_OWNER "objc-rewrite"
#define OBJC_NOTE_TYPE 1

/// The image's first initialiser calls this.
OBJC_EXPORT void _objc_load_image(const objc_image_t *image);
