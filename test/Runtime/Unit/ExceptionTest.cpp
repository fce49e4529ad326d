#include "Helpers.h"

#include <objc/objc-exception.h>

using Exception = Runtime;

// Structs as generated code has them.
struct Trouble : objc_object {};
struct Disaster : Trouble {};
struct [[gnu::abi_tag("new")]] new_ : Trouble {};

static Class namedClass(const char *name, Class superclass) {
  if (Class cls = objc_allocateClassPair(superclass, name, 0))
    objc_registerClassPair(cls);
  return objc_getClass(name);
}

static const char *handlerFor(Class cls) {
  id obj = objc_alloc(cls);
  try {
    ScopeExit release([obj] { objc_release(obj); });
    objc_exception_throw(obj);
  } catch (std::exception *) {
    return "C++";
  } catch (Disaster *) {
    return "Disaster";
  } catch (new_ *) {
    return "new";
  } catch (const Trouble *trouble) {
    return trouble->ISA() == cls ? "Trouble" : "another object";
  } catch (id) {
    return "id";
  }
}

TEST_F(Exception, CxxHandlersMatchTheRealClass) {
  Class trouble = namedClass("Trouble", mortalClass());
  EXPECT_STREQ(handlerFor(namedClass("Disaster", trouble)), "Disaster");
  EXPECT_STREQ(handlerFor(namedClass("new", trouble)), "new");
  EXPECT_STREQ(handlerFor(makeClass(trouble)), "Trouble");
  EXPECT_STREQ(handlerFor(mortalClass()), "id");
  EXPECT_STREQ(handlerFor(nullptr), "id");
  EXPECT_EQ(deaths, 4);

  auto previous = objc_setExceptionMatcher([](Class, id) { return 1; });
  EXPECT_STREQ(handlerFor(rootClass()), "Disaster");
  objc_setExceptionMatcher(previous);
}

TEST_F(Exception, AnObjectThatCannotBeRetainedCanBeThrown) {
  id obj = class_createInstance(makeClass(nullptr), 0);
  EXPECT_THROW(objc_exception_throw(obj), id);
  object_dispose(obj);
}

TEST_F(Exception, AnUncaughtOneRunsTheHandlerAndAborts) {
  auto previous = objc_setUncaughtExceptionHandler(
      [](id obj) { fprintf(stderr, "saw %s\n", object_getClassName(obj)); });
  auto escape = []() noexcept { objc_exception_throw(rootClass()); };
  EXPECT_DEATH(escape(), "saw NSObject\n.*uncaught exception of class");
  objc_setUncaughtExceptionHandler(previous);
}
