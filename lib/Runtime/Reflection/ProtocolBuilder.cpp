// Protocols that are built at run time. Until one is registered, it belongs to
// the thread that is building it.
#include "Model/BuiltinClasses.h"
#include "Reflection/Properties.h"
#include "Reflection/Protocols.h"

#include <cstring>

constexpr uint32_t PROTOCOL_UNDER_CONSTRUCTION = 1U << 28;

static bool isUnderConstruction(Protocol *protocol) {
  return protocol->flags & PROTOCOL_UNDER_CONSTRUCTION;
}

static bool canChange(Protocol *protocol, const char *function) {
  if (protocol && !isUnderConstruction(protocol))
    _objc_inform("%s: protocol '%s' is not under construction", function,
                 protocol->name);
  return protocol && isUnderConstruction(protocol);
}

template <class List, class Entry>
static void append(List *&list, Entry entry) {
  size_t count = entries(list).size();
  size_t oldSize = sizeof(List) + count * sizeof(Entry);
  auto *longer = static_cast<List *>(allocateOrDie(oldSize + sizeof(Entry)));
  if (list)
    memcpy(longer, list, oldSize);
  free(list);
  list = longer;
  if constexpr (requires { list->entsizeAndFlags; })
    list->entsizeAndFlags = sizeof(Entry);
  list->count = count + 1;
  entries(list).back() = entry;
}

Protocol *objc_allocateProtocol(const char *name) {
  if (!name || objc_getProtocol(name))
    return nullptr;
  auto *protocol = static_cast<Protocol *>(allocateOrDie(sizeof(Protocol)));
  protocol->initIsa(&protocolClass);
  protocol->name = strdup(name);
  protocol->size = sizeof(Protocol);
  protocol->flags = PROTOCOL_UNDER_CONSTRUCTION;
  return protocol;
}

void protocol_addMethodDescription(Protocol *proto, SEL name, const char *types,
                                   BOOL isRequiredMethod,
                                   BOOL isInstanceMethod) {
  if (name && canChange(proto, __func__))
    append(methodListOf(proto, isRequiredMethod, isInstanceMethod),
           method_t{name, strdup(types ? types : ""), nullptr});
}

void protocol_addProtocol(Protocol *proto, Protocol *addition) {
  if (!addition || !canChange(proto, __func__))
    return;
  if (isUnderConstruction(addition))
    _objc_inform("%s: protocol '%s' is still under construction", __func__,
                 addition->name);
  else
    append(proto->protocols, addition);
}

void protocol_addProperty(Protocol *proto, const char *name,
                          const objc_property_attribute_t *attributes,
                          unsigned attributeCount, BOOL isRequiredProperty,
                          BOOL isInstanceProperty) {
  if (name && canChange(proto, __func__) && isRequiredProperty)
    append(propertyListOf(proto, isInstanceProperty),
           property_t{strdup(name),
                      copyAttributeString(attributes, attributeCount)});
}

void objc_registerProtocol(Protocol *proto) {
  if (!canChange(proto, __func__))
    return;
  proto->flags &= ~PROTOCOL_UNDER_CONSTRUCTION;
  Guard guard(runtimeLock);
  addProtocol(proto);
}
