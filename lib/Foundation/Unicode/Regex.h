// ICU's regular expressions.
#pragma once

#include "Unicode/UTF16.h"
#include <optional>

struct URegularExpression;

namespace foundation {

/// A compiled pattern, which threads may share.
class Regex {
public:
  struct Options {
    bool ignoreCase = false;
    bool allowComments = false;
    bool literal = false;
    bool dotMatchesNewline = false;
    bool anchorsMatchLines = false;
    bool unixLines = false;
    bool unicodeWords = false;
  };

  Regex() = default;
  Regex(const Regex &) = delete;
  ~Regex();

  /// Returns null, or the name of the error in the pattern.
  const char *compile(std::u16string_view pattern, Options options);

  size_t groupCount() const;
  std::optional<size_t> groupNamed(std::u16string_view name) const;

private:
  friend class RegexMatcher;
  URegularExpression *compiled = nullptr;
};

/// One pass of a pattern over some text, which must outlive it.
class RegexMatcher {
public:
  struct Options {
    bool anchored = false;
    bool transparentBounds = false;
    bool anchoringBounds = true;
  };

  /// In bytes. ICU's own 8 MB is too little to cross a long comment.
  static constexpr int BacktrackingLimit = 1 << 30;

  RegexMatcher(const Regex &regex, std::u16string_view text, Span region,
               Options options);
  RegexMatcher(const RegexMatcher &) = delete;
  ~RegexMatcher();

  /// Calls `keepGoing` now and then during a slow match.
  void reportProgress(bool (*keepGoing)(void *context), void *context);

  /// Moves to the next match, if there is one.
  bool next();
  /// In place of that: whether the pattern matches all of the region.
  bool matchesWhole();

  /// Group 0 is the whole match. Gives nothing for a group that took no part.
  std::optional<Span> group(size_t number) const;
  bool hitEnd() const;
  bool requiredEnd() const;
  /// Whether matching ran out of room to backtrack.
  bool failed() const { return exhausted; }

private:
  URegularExpression *matcher;
  bool anchored;
  bool started = false;
  bool exhausted = false;
  bool (*keepGoing)(void *) = nullptr;
  void *progressContext = nullptr;
};

} // namespace foundation
