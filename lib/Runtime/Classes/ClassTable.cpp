#include "Classes/ClassTable.h"

#include "Classes/Realize.h"
#include "Support/CopiedList.h"

#include <string_view>
#include <unordered_map>
#include <utility>

namespace {

struct ClassTable {
  std::vector<std::span<Class>> compiled;
  size_t listsNamed = 0;
  std::unordered_map<std::string_view, Class> byName;

  /// Renamed classes whose name is another's.
  std::vector<Class> namesakes;

  void add(Class cls) {
    Class &first = byName.try_emplace(cls->name(), cls).first->second;
    if (first == cls)
      return;
    if (cls->ro()->flags & RO_RENAMED)
      namesakes.push_back(cls);
    else if (first->ro()->flags & RO_RENAMED)
      namesakes.push_back(std::exchange(first, cls));
    else
      _objc_inform("class %s is implemented twice, at %p and %p. A search by "
                   "name finds the first.",
                   cls->name(), first, cls);
  }
};

ClassTable &table() REQUIRES(runtimeLock) {
  static ClassTable instance;
  return instance;
}

ClassTable &completeTable() REQUIRES(runtimeLock) {
  ClassTable &all = table();
  for (; all.listsNamed < all.compiled.size(); ++all.listsNamed)
    for (Class cls : all.compiled[all.listsNamed])
      if (cls && !isMissingSuperclass(cls))
        all.add(cls);
  return all;
}

std::vector<Class> realizeAllClasses() {
  Guard guard(runtimeLock);
  std::vector<Class> classes = completeTable().namesakes;
  for (auto [name, cls] : table().byName)
    classes.push_back(cls);
  for (Class cls : classes)
    realizeLocked(cls);
  return classes;
}

BOOL findNoClass(const char *, Class *outClass) {
  *outClass = nullptr;
  return NO;
}

constinit std::atomic<objc_hook_getClass> getClassHook = findNoClass;

/// A hook's search for the name that it was asked for must not call it again.
struct HookCall {
  std::string_view name;
  HookCall *outer;
};
constinit thread_local HookCall *currentHookCall = nullptr;

Class askHook(const char *name) {
  for (HookCall *active = currentHookCall; active; active = active->outer)
    if (active->name == name)
      return nullptr;
  HookCall call = {name, currentHookCall};
  currentHookCall = &call;
  ScopeExit finish([&] { currentHookCall = call.outer; });
  Class supplied = nullptr;
  return getClassHook.load()(name, &supplied) && supplied ? realized(supplied)
                                                          : nullptr;
}

} // namespace

void addCompiledClasses(std::span<Class> classes) {
  table().compiled.push_back(classes);
}

void addNamedClass(Class cls) { completeTable().add(cls); }

void removeNamedClass(Class cls) {
  if (findNamedClass(cls->name()) == cls)
    table().byName.erase(cls->name());
}

void _objc_setClassName(Class cls, const char *name) {
  Guard guard(runtimeLock);
  // Neither fills the table nor realizes the class, since this is done at
  // launch.
  auto entry = table().byName.find(cls->name());
  bool isListed = entry != table().byName.end() && entry->second == cls;
  if (isListed)
    table().byName.erase(entry);
  for (Class half : {cls, cls->ISA()}) {
    class_ro_t *ro = half->isRealized() ? half->data()->make_ro_writeable()
                                        : new class_ro_t(*half->ro());
    ro->name = name;
    ro->flags |= RO_RENAMED;
    if (!half->isRealized())
      half->bits.setData(ro);
  }
  if (isListed)
    table().add(cls);
}

Class findNamedClass(const char *name) {
  auto &byName = completeTable().byName;
  auto found = byName.find(name);
  return found == byName.end() ? nullptr : found->second;
}

Class findClassOfMetaclass(Class meta) {
  for (std::span classes : table().compiled)
    for (Class cls : classes)
      if (cls && cls->ISA() == meta)
        return cls;
  _objc_fatal("metaclass %s is not in any loaded image; was it linked without "
              "the start object?",
              meta->name());
}

bool isMissingSuperclass(Class cls) {
  while (Class superclass = cls->getSuperclass())
    cls = superclass;
  return !(cls->ro()->flags & RO_ROOT);
}

Class objc_lookUpClass(const char *name) {
  if (!name)
    return nullptr;
  {
    Guard guard(runtimeLock);
    if (Class cls = findNamedClass(name)) {
      realizeLocked(cls);
      return cls;
    }
  }
  return askHook(name);
}

Class objc_getClass(const char *name) { return objc_lookUpClass(name); }

Class objc_getRequiredClass(const char *name) {
  Class cls = objc_getClass(name);
  if (!cls)
    _objc_fatal("link error: class '%s' not found.", name);
  return cls;
}

Class objc_getMetaClass(const char *name) {
  return object_getClass(objc_getClass(name));
}

int objc_getClassList(Class *buffer, int bufferCount) {
  std::vector<Class> classes = realizeAllClasses();
  auto count = static_cast<int>(classes.size());
  for (int i = 0; buffer && i < count && i < bufferCount; ++i)
    buffer[i] = classes[i];
  return count;
}

Class *objc_copyClassList(unsigned *outCount) {
  return copiedList(realizeAllClasses(), outCount);
}

void objc_setHook_getClass(objc_hook_getClass newValue,
                           objc_hook_getClass *outOldValue) {
  // The new hook may call the old one as soon as it is installed.
  Guard guard(runtimeLock);
  *outOldValue = getClassHook;
  getClassHook = newValue;
}
