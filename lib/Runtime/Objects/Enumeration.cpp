// What for...in calls when it finds that its collection has changed.
#include "Support/Diagnostics.h"

#include <atomic>

static constinit std::atomic<void (*)(id)> mutationHandler = nullptr;

void objc_enumerationMutation(id obj) {
  auto *handler = mutationHandler.load();
  if (!handler)
    _objc_fatal("mutation detected during 'for(... in ...)' enumeration of "
                "object %p.",
                obj);
  handler(obj);
}

void objc_setEnumerationMutationHandler(void (*handler)(id)) {
  mutationHandler = handler;
}
