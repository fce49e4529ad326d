// A message that has no method. _objc_msgForward resends it to the object that
// -forwardingTargetForSelector: names, or else jumps to the forward handler.
#include "Dispatch/Forward.h"

#include "Dispatch/Lookup.h"
#include "Model/Trace.h"

void reportUnrecognizedSelector(id self, SEL sel) {
  Class cls = classOf(self);
  _objc_fatal("%c[%s %s]: unrecognized selector sent to %s %p",
              cls->methodSign(), cls->name(), sel_getName(sel),
              cls->isMetaClass() ? "class" : "instance", self);
}

void reportMessageToZombie(id zombie, SEL sel) {
  _objc_fatal("*** -[%s %s]: message sent to deallocated instance %p",
              zombie->ISA()->name() + ZombiePrefix.size(), sel_getName(sel),
              zombie);
}

void defaultForwardHandler(id self, SEL sel) {
  if (IMP imp = findImp(classOf(self), SELECTOR(doesNotRecognizeSelector)))
    callImp<void>(imp, self, SELECTOR(doesNotRecognizeSelector), sel);
  reportUnrecognizedSelector(self, sel);
}

static void defaultForwardStretHandler(void * /*result*/, id self, SEL sel) {
  defaultForwardHandler(self, sel);
}

extern "C" {

constinit std::atomic<void (*)(id, SEL)> _objc_forward_handler =
    defaultForwardHandler;
constinit std::atomic _objc_forward_stret_handler = defaultForwardStretHandler;

id findForwardingTarget(id self, SEL sel) {
  Class cls = classOf(self);
  IMP imp = findImpToSend(cls, SELECTOR(forwardingTargetForSelector));
  id target =
      imp ? callImp<id>(imp, self, SELECTOR(forwardingTargetForSelector), sel)
          : nullptr;
  if (!target || target == self) {
    TRACE(Send, cls, "send:   no forwarding target; to the forward handler");
    return nullptr;
  }
  TRACE(Send, cls, "send:   forwarded to %s %p", object_getClassName(target),
        target);
  return target;
}
}

void objc_setForwardHandler(void *fwd, void *fwd_stret) {
  _objc_forward_handler =
      fwd ? reinterpret_cast<void (*)(id, SEL)>(fwd) : defaultForwardHandler;
  _objc_forward_stret_handler =
      fwd_stret ? reinterpret_cast<void (*)(void *, id, SEL)>(fwd_stret)
                : defaultForwardStretHandler;
}
