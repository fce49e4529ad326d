#include "Model/BuiltinClasses.h"

constinit objc_class rootClass, rootMetaclass;
constinit objc_class protocolClass, protocolMetaclass;
constinit objc_class blockClass, blockMetaclass;

constinit char ownBlockClassMark;
void *_NSConcreteGlobalBlock[32] = {&ownBlockClassMark};
void *_NSConcreteStackBlock[32] = {&ownBlockClassMark};
void *_NSConcreteMallocBlock[32] = {&ownBlockClassMark};
