// Declared properties. Their attributes are one string: items between commas,
// each a name and a value. A name longer than one letter is in quotes.
#include "Reflection/Properties.h"

#include "ABI/TypeEncoding.h"
#include "Classes/Realize.h"
#include "Support/CopiedList.h"

#include <cstring>
#include <string>

namespace {

struct Attribute {
  std::string_view name;
  std::string_view value;
};

std::string_view take(std::string_view &text, size_t length) {
  std::string_view front = text.substr(0, length);
  text.remove_prefix(front.size());
  return front;
}

std::string_view takeName(std::string_view &text) {
  if (!text.starts_with('"'))
    return take(text, 1);
  take(text, 1);
  std::string_view name = take(text, text.find('"'));
  take(text, 1);
  return name;
}

std::vector<Attribute> attributesOf(objc_property_t property) {
  std::vector<Attribute> attributes;
  const char *all = property_getAttributes(property);
  for (std::string_view text = all ? all : ""; !text.empty(); take(text, 1)) {
    if (text.starts_with(','))
      continue;
    std::string_view name = takeName(text);
    // The encoding of a C++ template has commas of its own.
    bool isType = name == "T" && !text.starts_with(',');
    size_t end =
        text.find(',', isType ? objcabi::firstType(text.data()).size() : 0);
    attributes.push_back({name, take(text, end)});
  }
  return attributes;
}

objc_property_t findOwnProperty(Class cls, const char *name)
    REQUIRES(runtimeLock) {
  for (objc_property_t property : cls->data()->properties().all())
    if (!strcmp(property->name, name))
      return property;
  return nullptr;
}

objc_property_t findProperty(Class cls, const char *name)
    REQUIRES(runtimeLock) {
  for (realizeLocked(cls); cls; cls = cls->getSuperclass())
    if (objc_property_t property = findOwnProperty(cls, name))
      return property;
  return nullptr;
}

void setProperty(Class cls, const char *name,
                 const objc_property_attribute_t *attributes, unsigned count)
    REQUIRES(runtimeLock) {
  class_rw_t *rw = cls->data();
  char *text = copyAttributeString(attributes, count);
  rw->ownedMemory.push_back(text);
  if (objc_property_t property = findOwnProperty(cls, name))
    property->attributes = text;
  else
    rw->extAllocIfNeeded()->properties.attachLists(
        rw->listOf<property_list_t>(property_t{rw->copyString(name), text}));
}

} // namespace

char *copyAttributeString(const objc_property_attribute_t *attributes,
                          unsigned count) {
  std::string text;
  for (auto [name, value] : std::span(attributes, count)) {
    if (!value)
      continue;
    const char *quote = strlen(name) == 1 ? "" : "\"";
    text.append(text.empty() ? "" : ",");
    text.append(quote).append(name).append(quote).append(value);
  }
  return strdup(text.c_str());
}

objc_property_t class_getProperty(Class cls, const char *name) {
  Guard guard(runtimeLock);
  return cls && name ? findProperty(cls, name) : nullptr;
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *outCount) {
  std::vector<objc_property_t> properties;
  if (cls) {
    Guard guard(runtimeLock);
    realizeLocked(cls);
    properties = cls->data()->properties().all();
  }
  return copiedList(properties, outCount);
}

BOOL class_addProperty(Class cls, const char *name,
                       const objc_property_attribute_t *attributes,
                       unsigned attributeCount) {
  Guard guard(runtimeLock);
  if (!cls || !name || findProperty(cls, name))
    return NO;
  setProperty(cls, name, attributes, attributeCount);
  return YES;
}

void class_replaceProperty(Class cls, const char *name,
                           const objc_property_attribute_t *attributes,
                           unsigned attributeCount) {
  if (!cls || !name)
    return;
  Guard guard(runtimeLock);
  realizeLocked(cls);
  setProperty(cls, name, attributes, attributeCount);
}

const char *property_getName(objc_property_t property) {
  return property ? property->name : nullptr;
}

const char *property_getAttributes(objc_property_t property) {
  return property ? property->attributes : nullptr;
}

char *property_copyAttributeValue(objc_property_t property,
                                  const char *attributeName) {
  if (!attributeName)
    return nullptr;
  for (auto [name, value] : attributesOf(property))
    if (name == attributeName)
      return strndup(value.data(), value.size());
  return nullptr;
}

objc_property_attribute_t *property_copyAttributeList(objc_property_t property,
                                                      unsigned *outCount) {
  std::vector<Attribute> attributes = attributesOf(property);
  if (outCount)
    *outCount = attributes.size();
  if (attributes.empty())
    return nullptr;

  // One free() must release it all, so the strings follow the list.
  size_t listSize = (attributes.size() + 1) * sizeof(objc_property_attribute_t);
  size_t textSize = strlen(property->attributes) + 2 * attributes.size();
  void *memory = allocateOrDie(listSize + textSize);
  char *text = static_cast<char *>(memory) + listSize;
  auto append = [&text](std::string_view piece) {
    const char *start = text;
    text += piece.copy(text, piece.size()) + 1;
    return start;
  };
  auto *list = static_cast<objc_property_attribute_t *>(memory);
  for (size_t i = 0; i < attributes.size(); ++i)
    list[i] = {append(attributes[i].name), append(attributes[i].value)};
  return list;
}
