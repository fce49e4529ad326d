#include "Helpers.h"

using Introspection = Runtime;

static std::string takeString(char *copy) {
  std::string text = copy ? copy : "(null)";
  free(copy);
  return text;
}

/// The result and the arguments, between spaces.
static std::string splitEncoding(const char *types) {
  Class cls = makeClass();
  define(cls, "m", [](id, SEL) {}, types);
  Method method = class_getInstanceMethod(cls, sel("m"));
  std::string text = takeString(method_copyReturnType(method));
  for (unsigned i = 0; i < method_getNumberOfArguments(method); ++i)
    text += " " + takeString(method_copyArgumentType(method, i));
  return text;
}

TEST_F(Introspection, EncodingsSplitIntoTypes) {
  EXPECT_EQ(splitEncoding("Vv40@0:8r^{S={T=ii}[2^v]}16jd24"),
            "Vv @ : r^{S={T=ii}[2^v]} jd");
  EXPECT_EQ(splitEncoding(R"(@"A"@:@?<v@?@?<v>>(U=b3c)@?^?Ai)"),
            R"(@"A" @ : @?<v@?@?<v>> (U=b3c) @? ^? Ai)");
  EXPECT_EQ(splitEncoding("v@:{cut={short"), "v @ : {cut={short");
  EXPECT_EQ(splitEncoding("^"), "^");
  EXPECT_EQ(splitEncoding(""), "(null)");
}

TEST_F(Introspection, NSObjectsMethodsHaveClangsEncodings) {
  auto types = [](const char *name) {
    return method_getTypeEncoding(class_getClassMethod(rootClass(), sel(name)));
  };
  EXPECT_STREQ(types("isKindOfClass:"), "c24@0:8#16");
  EXPECT_STREQ(types("allocWithZone:"), "@24@0:8^{_NSZone=}16");
  EXPECT_STREQ(types("performSelector:withObject:withObject:"),
               "@40@0:8:16@24@32");
  char type[4] = "xyz";
  method_getArgumentType(class_getClassMethod(rootClass(), sel("hash")), 2,
                         type, sizeof type);
  EXPECT_EQ(std::string(type, 4), std::string(4, 0));
}

TEST_F(Introspection, PropertyAttributesSurviveARoundTrip) {
  objc_property_attribute_t given[] = {
      {"T", "{map<int, int>=i}"}, {"N", ""}, {"long", "name"}, {"V", "_m"}};
  Class cls = makeClass();
  EXPECT_TRUE(class_addProperty(cls, "m", given, 4));
  EXPECT_FALSE(class_addProperty(makeClass(cls), "m", given, 1));
  objc_property_t property = class_getProperty(cls, "m");
  EXPECT_STREQ(property_getAttributes(property),
               R"(T{map<int, int>=i},N,"long"name,V_m)");

  unsigned count = 0;
  objc_property_attribute_t *list =
      property_copyAttributeList(property, &count);
  ASSERT_EQ(count, 4U);
  for (unsigned i = 0; i < count; ++i) {
    EXPECT_STREQ(list[i].name, given[i].name);
    EXPECT_STREQ(list[i].value, given[i].value);
  }
  EXPECT_EQ(list[count].name, nullptr);
  free(list);

  class_replaceProperty(cls, "m", given + 1, 1);
  EXPECT_EQ(takeString(property_copyAttributeValue(property, "N")), "");
  EXPECT_EQ(takeString(property_copyAttributeValue(property, "V")), "(null)");
}

TEST_F(Introspection, ProtocolsAreBuiltAndInherited) {
  Protocol *base = objc_getProtocol("NSObject");
  Protocol *built = objc_allocateProtocol("Built");
  protocol_addProtocol(built, base);
  protocol_addMethodDescription(built, sel("a"), "v@:", YES, YES);
  protocol_addMethodDescription(built, sel("b"), "i@:", YES, YES);
  protocol_addProperty(built, "p", nullptr, 0, YES, NO);
  EXPECT_EQ(objc_getProtocol("Built"), nullptr);
  objc_registerProtocol(built);
  EXPECT_EQ(objc_getProtocol("Built"), built);
  EXPECT_EQ(objc_allocateProtocol("Built"), nullptr);

  EXPECT_STREQ(protocol_getMethodDescription(built, sel("b"), YES, YES).types,
               "i@:");
  EXPECT_EQ(protocol_getMethodDescription(built, sel("b"), NO, YES).name,
            nullptr);
  EXPECT_STREQ(
      protocol_getMethodDescription(built, sel("release"), YES, YES).types,
      "Vv16@0:8");
  EXPECT_NE(protocol_getProperty(built, "p", YES, NO), nullptr);
  EXPECT_NE(protocol_getProperty(built, "hash", YES, YES), nullptr);
  EXPECT_STREQ(object_getClassName(objc_retain(built)), "Protocol");

  Class cls = makeClass(), child = makeClass(cls);
  EXPECT_TRUE(class_addProtocol(cls, built));
  EXPECT_FALSE(class_addProtocol(cls, base));
  EXPECT_FALSE(class_conformsToProtocol(child, built));
  EXPECT_TRUE(send<BOOL>(child, "conformsToProtocol:", built));
}

TEST_F(Introspection, NilIsAnsweredEverywhere) {
  unsigned count = 9;
  EXPECT_EQ(class_copyMethodList(nullptr, &count), nullptr);
  EXPECT_EQ(count, 0U);
  EXPECT_EQ(class_copyIvarList(nullptr, nullptr), nullptr);
  EXPECT_EQ(class_copyPropertyList(nullptr, nullptr), nullptr);
  EXPECT_EQ(class_copyProtocolList(nullptr, nullptr), nullptr);
  EXPECT_EQ(protocol_copyProtocolList(nullptr, nullptr), nullptr);
  EXPECT_EQ(property_copyAttributeList(nullptr, nullptr), nullptr);
  EXPECT_STREQ(object_getClassName(nullptr), "nil");
  EXPECT_STREQ(sel_getName(nullptr), "<null selector>");
  EXPECT_FALSE(class_respondsToSelector(rootClass(), nullptr));
  EXPECT_EQ(method_getNumberOfArguments(nullptr), 0U);
  EXPECT_EQ(objc_alloc_init(nullptr), nullptr);
}
