#include "Builtins/Builtins.h"

#include "Classes/ClassTable.h"

static method_list_t *makeMethodList(BuiltinMethods own,
                                     BuiltinMethods shared) {
  size_t count = own.size() + shared.size();
  auto *list = static_cast<method_list_t *>(
      allocateOrDie(sizeof(method_list_t) + count * sizeof(method_t)));
  *list = {sizeof(method_t), static_cast<uint32_t>(count)};
  auto next = std::copy(own.begin(), own.end(), entries(list).begin());
  std::copy(shared.begin(), shared.end(), next);
  return list;
}

static void fillIn(Class cls, Class isa, Class superclass, class_ro_t &ro) {
  checkClassFitsInIsa(cls);
  cls->initIsa(isa);
  cls->superclass = superclass;
  cls->cache._bucketsAndMaybeMask = &_objc_empty_cache;
  cls->bits.setData(&ro);
}

void defineBuiltinClass(const BuiltinClass &definition) {
  struct Records {
    Class listEntry;
    class_ro_t ro, metaRo;
  };
  auto &[listEntry, ro, metaRo] = *new Records{definition.cls, {}, {}};
  Class superclass = definition.superclass;
  ro.name = definition.name;
  ro.flags = superclass ? 0 : RO_ROOT;

  metaRo = ro;
  metaRo.flags |= RO_META;
  metaRo.instanceStart = metaRo.instanceSize = sizeof(objc_class);
  metaRo.baseMethodList =
      makeMethodList(definition.classMethods, definition.sharedMethods);
  fillIn(definition.meta, &rootMetaclass,
         superclass ? superclass->ISA() : definition.cls, metaRo);

  ro.flags |= definition.flags;
  ro.instanceStart = superclass ? superclass->ro()->instanceSize : 0;
  ro.instanceSize = definition.instanceSize;
  ro.baseMethodList =
      makeMethodList(definition.instanceMethods, definition.sharedMethods);
  ro.ivars = definition.ivars;
  ro.baseProperties = definition.properties;
  fillIn(definition.cls, definition.meta, superclass, ro);

  Guard guard(runtimeLock);
  addCompiledClasses({&listEntry, 1});
}
