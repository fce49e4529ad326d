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

OBJC_EXPORT void _objc_load_image(const objc_image_t *image);
