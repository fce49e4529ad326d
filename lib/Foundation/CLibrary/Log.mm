#import <Foundation/NSString.h>
#include <errno.h>
#import <os/log.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <string>

@interface OS_os_log : NSObject <OS_os_log> {
@public
  /// As in "[com.example.app:network] ".
  std::string _prefix;
}
@end

@implementation OS_os_log
@end

namespace {

/// One `%{tags}flags.precision` and conversion, with the arguments it takes.
class Placeholder {
public:
  /// `next` comes after the percent sign, and moves past the placeholder.
  Placeholder(const char *&next, va_list *arguments) : arguments(arguments) {
    if (*next == '{') {
      size_t length = strcspn(next, "}");
      tags.assign(next + 1, length - 1);
      next += length + (next[length] != '\0');
    }
    for (; *next && strchr("-+ #0123456789.*'", *next); next++)
      format += *next == '*' ? std::to_string(va_arg(*arguments, int))
                             : std::string(1, *next);
    size_t modifiers = strspn(next, "hlqjztL");
    size.assign(next, modifiers);
    next += modifiers;
    conversion = *next ? *next++ : '%';
  }

  std::string text(int errorNumber) {
    std::string value = takeValue(errorNumber);
    return hasTag("private") || hasTag("sensitive") ? "<private>" : value;
  }

private:
  bool hasTag(std::string_view tag) const {
    return tags.find(tag) != std::string::npos;
  }

  template <class Value>
  std::string print(Value value, const std::string &type) const {
    char *printed;
    if (asprintf(&printed, (format + type).c_str(), value) < 0)
      return {};
    std::string result = printed;
    free(printed);
    return result;
  }

  std::string takeInteger() {
    if (!size.empty() && size[0] != 'h')
      return print(va_arg(*arguments, long), size + conversion);
    int value = va_arg(*arguments, int);
    if (hasTag("bool"))
      return value ? "true" : "false";
    if (hasTag("BOOL"))
      return value ? "YES" : "NO";
    if (hasTag("errno"))
      return "[" + std::to_string(value) + ": " + strerror(value) + "]";
    return print(value, size + conversion);
  }

  /// `%.*P` is a run of bytes.
  std::string takeBytes() {
    const auto *bytes = va_arg(*arguments, const unsigned char *);
    int count = 0;
    sscanf(format.c_str(), "%%.%d", &count);
    format = "%02";
    std::string result;
    for (int i = 0; bytes && i < count; i++)
      result += print(bytes[i], i + 1 < count ? "X " : "X");
    return "'" + result + "'";
  }

  std::string takeValue(int errorNumber) {
    switch (conversion) {
    case '%':
      return "%";
    case 'm':
      return strerror(errorNumber);
    case '@':
      return print([[va_arg(*arguments, id) description] UTF8String], "s");
    case 'P':
      return takeBytes();
    case 'p':
    case 's':
    case 'S':
      return print(va_arg(*arguments, void *), size + conversion);
    default:
      if (strchr("diouxXcC", conversion))
        return takeInteger();
      if (!strchr("aAeEfFgG", conversion))
        return format + size + conversion;
      return size == "L"
                 ? print(va_arg(*arguments, long double), size + conversion)
                 : print(va_arg(*arguments, double), size + conversion);
    }
  }

  va_list *arguments;
  std::string tags, format = "%", size;
  char conversion;
};

} // namespace

os_log_t _os_log_default() {
  static __unsafe_unretained os_log_t log =
      (__bridge os_log_t)(__bridge_retained void *)[OS_os_log new];
  return log;
}

os_log_t _os_log_disabled() {
  static __unsafe_unretained os_log_t log =
      (__bridge os_log_t)(__bridge_retained void *)[OS_os_log new];
  return log;
}

os_log_t os_log_create(const char *subsystem, const char *category) {
  OS_os_log *log = [OS_os_log new];
  log->_prefix = std::string("[") + subsystem + ':' + category + "] ";
  return log;
}

bool os_log_type_enabled(os_log_t log, os_log_type_t type) {
  static const std::string_view mode = getenv("OS_ACTIVITY_MODE") ?: "";
  if (!log || log == OS_LOG_DISABLED || mode == "disable")
    return false;
  if (type == OS_LOG_TYPE_DEBUG)
    return mode == "debug";
  return type != OS_LOG_TYPE_INFO || mode == "debug" || mode == "info";
}

void _os_log_write(os_log_t log, os_log_type_t, const char *format, ...) {
  int errorNumber = errno;
  @autoreleasepool {
    std::string line = ((OS_os_log *)log)->_prefix;
    va_list arguments;
    va_start(arguments, format);
    while (char next = *format++)
      if (next == '%')
        line += Placeholder(format, &arguments).text(errorNumber);
      else
        line += next;
    va_end(arguments);
    NSLog(@"%s", line.c_str());
  }
  errno = errorNumber;
}
