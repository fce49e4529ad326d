// In C++, because Objective-C has no constant expression for a class.

#include "Collection/StaticInstances.h"

extern objc_class emptyArrayClass asm("OBJC_CLASS_$___NSArray0");
extern objc_class emptyDictionaryClass asm("OBJC_CLASS_$___NSDictionary0");
extern objc_class placeholderClass asm("OBJC_CLASS_$___NSPlaceholderArray");

static objc_object emptyArray = {&emptyArrayClass};
static objc_object emptyDictionary = {&emptyDictionaryClass};
static objc_object placeholder = {&placeholderClass};

constinit const id __NSArray0__ = &emptyArray;
constinit const id __NSDictionary0__ = &emptyDictionary;
constinit const id __NSPlaceholderArray__ = &placeholder;
