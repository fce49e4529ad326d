#include "Support/Options.h"

#include <cstdlib>
#include <cstring>
#include <fnmatch.h>
#include <string_view>
#include <vector>

Options options;

static std::vector<const char *> &classPatterns() {
  static std::vector<const char *> patterns;
  return patterns;
}

static bool isEnabled(const char *variable) {
  const char *value = secure_getenv(variable);
  return value && (!strcasecmp(value, "YES") || !strcmp(value, "1"));
}

static void readTraceWord(const char *text) {
  constexpr struct {
    std::string_view word;
    Trace kind;
  } kinds[] = {{"alloc", Trace::Alloc},
               {"send", Trace::Send},
               {"refcount", Trace::RefCount},
               {"load", Trace::Load},
               {"weak", Trace::Weak}};
  constexpr std::string_view classPrefix = "class=";

  std::string_view word = text;
  if (word.starts_with(classPrefix)) {
    classPatterns().push_back(strdup(text + classPrefix.size()));
    return;
  }
  bool known = false;
  for (auto [name, kind] : kinds) {
    if (word == name || word == "all") {
      options.traces |= static_cast<uint8_t>(kind);
      known = true;
    }
  }
  if (!known)
    _objc_inform("OBJC_TRACE: unknown word '%s'; it takes alloc, send, "
                 "refcount, load, weak, all and class=NAME",
                 text);
}

static void printHelp() {
  _objc_inform(
      "Objective-C runtime debugging. Set a variable to YES to turn it on.");
  _objc_inform("OBJC_HELP: describe these variables");
#define DESCRIBE_SWITCH(member, variable, help)                                \
  _objc_inform(variable ": " help);
  SWITCHES(DESCRIBE_SWITCH)
  _objc_inform("OBJC_TRACE: a list of alloc, send, refcount, load, weak, all "
               "and class=NAME; log each such step");
}

void readOptions() {
  if (secure_getenv("OBJC_HELP"))
    printHelp();
#define READ_SWITCH(member, variable, help)                                    \
  options.member = isEnabled(variable);                                        \
  if (options.member)                                                          \
    PRINT_IF(printOptions, variable " is set");
  SWITCHES(READ_SWITCH)

  if (const char *trace = secure_getenv("OBJC_TRACE")) {
    char *words = strdup(trace);
    char *rest = nullptr;
    for (char *word = strtok_r(words, ", ", &rest); word;
         word = strtok_r(nullptr, ", ", &rest))
      readTraceWord(word);
    free(words);
  }
}

bool passesTraceFilter(const char *className) {
  if (classPatterns().empty())
    return true;
  for (const char *pattern : classPatterns())
    if (fnmatch(pattern, className, 0) == 0)
      return true;
  return false;
}
