// Protocols, and the classes that adopt them. A registered protocol never
// changes, so reading one needs no lock.
#include "Reflection/Protocols.h"

#include "Classes/Realize.h"
#include "Model/BuiltinClasses.h"
#include "Support/CopiedList.h"

#include <cstring>
#include <string_view>
#include <unordered_map>

namespace {

auto &protocolsByName() REQUIRES(runtimeLock) {
  static std::unordered_map<std::string_view, Protocol *> protocols;
  return protocols;
}

Protocol **copyProtocols(std::vector<Protocol *> protocols, unsigned *outCount)
    REQUIRES(runtimeLock) {
  for (Protocol *&protocol : protocols)
    if (auto found = protocolsByName().find(protocol->name);
        found != protocolsByName().end())
      protocol = found->second;
  return copiedList(protocols, outCount);
}

bool adopts(Class cls, Protocol *protocol) REQUIRES(runtimeLock) {
  realizeLocked(cls);
  protocol_array_t lists = cls->data()->protocols();
  for (auto list : std::span(lists.beginLists(), lists.countLists()))
    for (Protocol *adopted : entries(list.ptr))
      if (protocol_conformsToProtocol(adopted, protocol))
        return true;
  return false;
}

struct Declaration {
  Protocol *owner = nullptr;
  Method method = nullptr;
};

/// A protocol's method names are left as strings.
Declaration findDeclaration(Protocol *protocol, SEL sel, bool isRequired,
                            bool isInstance) {
  if (!protocol || !sel)
    return {};
  for (method_t &method :
       entries(methodListOf(protocol, isRequired, isInstance)))
    if (!strcmp(sel_getName(method.name), sel_getName(sel)))
      return {protocol, &method};
  for (Protocol *base : entries(protocol->protocols))
    if (Declaration found = findDeclaration(base, sel, isRequired, isInstance);
        found.method)
      return found;
  return {};
}

objc_method_description describe(const method_t &method) {
  return {sel_registerName(sel_getName(method.name)),
          const_cast<char *>(method.types)};
}

} // namespace

method_list_t *&methodListOf(Protocol *protocol, bool isRequired,
                             bool isInstance) {
  if (isRequired)
    return isInstance ? protocol->instanceMethods : protocol->classMethods;
  return isInstance ? protocol->optionalInstanceMethods
                    : protocol->optionalClassMethods;
}

Protocol *addProtocol(Protocol *protocol) {
  if (!protocol->ISA())
    protocol->initIsa(&protocolClass);
  return protocolsByName().try_emplace(protocol->name, protocol).first->second;
}

Protocol *objc_getProtocol(const char *name) {
  if (!name)
    return nullptr;
  Guard guard(runtimeLock);
  auto found = protocolsByName().find(name);
  return found == protocolsByName().end() ? nullptr : found->second;
}

Protocol **objc_copyProtocolList(unsigned *outCount) {
  Guard guard(runtimeLock);
  std::vector<Protocol *> protocols;
  for (auto [name, protocol] : protocolsByName())
    protocols.push_back(protocol);
  return copiedList(protocols, outCount);
}

const char *protocol_getName(Protocol *proto) {
  return proto ? proto->name : "nil";
}

BOOL protocol_isEqual(Protocol *proto, Protocol *other) {
  return proto == other ||
         (proto && other && !strcmp(proto->name, other->name));
}

BOOL protocol_conformsToProtocol(Protocol *proto, Protocol *other) {
  if (!proto || !other)
    return NO;
  if (protocol_isEqual(proto, other))
    return YES;
  for (Protocol *base : entries(proto->protocols))
    if (protocol_conformsToProtocol(base, other))
      return YES;
  return NO;
}

Protocol **protocol_copyProtocolList(Protocol *proto, unsigned *outCount) {
  std::span bases = entries(proto ? proto->protocols : nullptr);
  Guard guard(runtimeLock);
  return copyProtocols({bases.begin(), bases.end()}, outCount);
}

objc_method_description protocol_getMethodDescription(Protocol *proto, SEL sel,
                                                      BOOL isRequiredMethod,
                                                      BOOL isInstanceMethod) {
  Method method =
      findDeclaration(proto, sel, isRequiredMethod, isInstanceMethod).method;
  return method ? describe(*method) : objc_method_description{};
}

const char *_protocol_getMethodTypeEncoding(Protocol *proto, SEL sel,
                                            BOOL isRequiredMethod,
                                            BOOL isInstanceMethod) {
  auto [owner, method] =
      findDeclaration(proto, sel, isRequiredMethod, isInstanceMethod);
  if (!method || !owner->extendedMethodTypes)
    return nullptr;
  const char **extended = owner->extendedMethodTypes;
  for (method_list_t *list :
       {owner->instanceMethods, owner->classMethods,
        owner->optionalInstanceMethods, owner->optionalClassMethods}) {
    for (method_t &candidate : entries(list)) {
      if (&candidate == method)
        return *extended;
      ++extended;
    }
  }
  return nullptr;
}

objc_method_description *
protocol_copyMethodDescriptionList(Protocol *proto, BOOL isRequiredMethod,
                                   BOOL isInstanceMethod, unsigned *outCount) {
  std::vector<objc_method_description> descriptions;
  if (proto)
    for (method_t &method :
         entries(methodListOf(proto, isRequiredMethod, isInstanceMethod)))
      descriptions.push_back(describe(method));
  return copiedList(descriptions, outCount);
}

// The compiler lists optional properties with the required ones, so a search
// for an optional one finds nothing, as in objc4.

objc_property_t protocol_getProperty(Protocol *proto, const char *name,
                                     BOOL isRequiredProperty,
                                     BOOL isInstanceProperty) {
  if (!proto || !name || !isRequiredProperty)
    return nullptr;
  for (property_t &property :
       entries(propertyListOf(proto, isInstanceProperty)))
    if (!strcmp(property.name, name))
      return &property;
  for (Protocol *base : entries(proto->protocols))
    if (auto *found = protocol_getProperty(base, name, YES, isInstanceProperty))
      return found;
  return nullptr;
}

objc_property_t *protocol_copyPropertyList2(Protocol *proto, unsigned *outCount,
                                            BOOL isRequiredProperty,
                                            BOOL isInstanceProperty) {
  std::vector<objc_property_t> properties;
  if (proto && isRequiredProperty)
    for (property_t &property :
         entries(propertyListOf(proto, isInstanceProperty)))
      properties.push_back(&property);
  return copiedList(properties, outCount);
}

objc_property_t *protocol_copyPropertyList(Protocol *proto,
                                           unsigned *outCount) {
  return protocol_copyPropertyList2(proto, outCount, YES, YES);
}

BOOL class_conformsToProtocol(Class cls, Protocol *protocol) {
  Guard guard(runtimeLock);
  return cls && adopts(cls, protocol);
}

BOOL class_addProtocol(Class cls, Protocol *protocol) {
  Guard guard(runtimeLock);
  if (!cls || !protocol || adopts(cls, protocol))
    return NO;
  class_rw_t *rw = cls->data();
  rw->extAllocIfNeeded()->protocols.attachLists(
      rw->listOf<protocol_list_t>(protocol));
  return YES;
}

Protocol **class_copyProtocolList(Class cls, unsigned *outCount) {
  if (!cls)
    return copiedList<Protocol *>({}, outCount);
  Guard guard(runtimeLock);
  realizeLocked(cls);
  std::vector<Protocol *> adopted;
  for (Protocol **entry : cls->data()->protocols().all())
    adopted.push_back(*entry);
  return copyProtocols(adopted, outCount);
}
