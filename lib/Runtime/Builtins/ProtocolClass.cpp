// The class of @protocol(P). Protocols are never freed.
#include "Builtins/Builtins.h"

static BOOL isEqual(Protocol *self, SEL, id other) {
  return object_getClass(other) == &protocolClass &&
         protocol_isEqual(self, static_cast<Protocol *>(other));
}

static unsigned long hash(Protocol *self, SEL) {
  return std::hash<std::string_view>()(self->name);
}

void defineProtocolClass() {
  defineBuiltinClass({
      .cls = &protocolClass,
      .meta = &protocolMetaclass,
      .superclass = &rootClass,
      .name = "Protocol",
      .instanceSize = sizeof(protocol_t),
      .flags = RO_REQUIRES_RAW_ISA,
      .instanceMethods =
          {
              {"isEqual:", isEqual},
              {"hash", hash},
              {"copyWithZone:", copyAsSelf},
              {"retain", returnSelf},
              {"release", doNothing, OnewayVoidEncoding},
              {"autorelease", returnSelf},
              {"retainCount", returnMaxCount},
              {"retainWeakReference", returnYes},
          },
  });
}
