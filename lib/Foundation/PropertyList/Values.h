// The objects that a property list holds, whichever form it is stored in.
#pragma once

#import <Foundation/NSData.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#include <string>
#include <vector>

/// A keyed archive's reference to one of its objects.
@interface _NSKeyedArchiverUID : NSObject {
@public
  uint32_t _index;
}
@end

namespace foundation::plist {

struct Fault {
  std::string reason;
};

constexpr size_t MaxDepth = 512;
constexpr const char *TooDeep = "the nesting is too deep";

enum class Kind {
  String,
  UID,
  Boolean,
  Integer,
  Real,
  Date,
  Data,
  Array,
  Dictionary
};

/// For a writer, which has entered `depth` containers. Throws if `value` has no
/// place in a property list.
Kind kindOf(id value, size_t depth);
/// Throws unless all are strings.
NSArray<NSString *> *keysOf(NSDictionary *dictionary);
/// Whether the integer is above the greatest signed one.
bool isHuge(NSNumber *integer);

_NSKeyedArchiverUID *newUID(uint32_t index) NS_RETURNS_RETAINED;

/// Makes what a reader finds, as mutable as was asked for. The contents of open
/// containers wait on a stack.
class Builder {
public:
  explicit Builder(NSPropertyListReadOptions options) : options(options) {}

  bool makesMutableContainers() const {
    return options != NSPropertyListImmutable;
  }
  bool makesMutableLeaves() const {
    return options == NSPropertyListMutableContainersAndLeaves;
  }

  /// Makes a string or data mutable, if leaves are.
  id leaf(id value) const NS_RETURNS_RETAINED {
    return makesMutableLeaves() ? [value mutableCopy] : value;
  }

  void push(id value) { values.push_back(value); }
  void push(NSString *key, id value) {
    keys.push_back(key);
    values.push_back(value);
  }
  id popArray(size_t count) NS_RETURNS_RETAINED;
  /// Of equal keys, the last counts.
  id popDictionary(size_t count) NS_RETURNS_RETAINED;

private:
  NSPropertyListReadOptions options;
  std::vector<id> keys, values;
};

/// A place in UTF-8 text.
class Cursor {
public:
  explicit Cursor(std::string_view text) : rest(text), start(text.data()) {}

  [[noreturn]] void fail(std::string_view reason) const;

  bool take(std::string_view prefix) {
    bool found = rest.starts_with(prefix);
    rest.remove_prefix(found ? prefix.size() : 0);
    return found;
  }
  template <class Test> std::string_view takeWhile(Test test) {
    size_t length = 0;
    while (length < rest.size() && test(rest[length]))
      length++;
    std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(length);
    return taken;
  }
  /// Gives the text before `end`, and steps past both.
  std::string_view takeUntil(std::string_view end, const char *what);
  /// Fails unless `bytes` is UTF-8.
  void appendDecoded(std::u16string &units, std::string_view bytes) const;

  std::string_view rest;

private:
  const char *start;
};

inline bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

} // namespace foundation::plist
