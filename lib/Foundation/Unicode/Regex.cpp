#include "Unicode/Regex.h"

#include "Unicode/ICU.h"
#include <unicode/uregex.h>

namespace foundation {

/// Calls a function of the form (regex, ..., status) that is not meant to fail.
template <class Function, class... Arguments>
static auto call(Function function, Arguments... arguments) {
  struct Status {
    UErrorCode code = U_ZERO_ERROR;
    ~Status() { requireSuccess(code); }
  } status;
  return function(arguments..., &status.code);
}

Regex::~Regex() {
  if (compiled)
    ICU(uregex_close)(compiled);
}

const char *Regex::compile(std::u16string_view pattern, Options options) {
  uint32_t flags = (options.ignoreCase ? UREGEX_CASE_INSENSITIVE : 0) |
                   (options.allowComments ? UREGEX_COMMENTS : 0) |
                   (options.literal ? UREGEX_LITERAL : 0) |
                   (options.dotMatchesNewline ? UREGEX_DOTALL : 0) |
                   (options.anchorsMatchLines ? UREGEX_MULTILINE : 0) |
                   (options.unixLines ? UREGEX_UNIX_LINES : 0) |
                   (options.unicodeWords ? UREGEX_UWORD : 0);
  UErrorCode status = U_ZERO_ERROR;
  compiled = ICU(uregex_open)(pattern.data(), icuLength(pattern.size()), flags,
                              nullptr, &status);
  return U_FAILURE(status) ? ICU(u_errorName)(status) : nullptr;
}

size_t Regex::groupCount() const {
  return call(ICU(uregex_groupCount), compiled);
}

std::optional<size_t> Regex::groupNamed(std::u16string_view name) const {
  UErrorCode status = U_ZERO_ERROR;
  int32_t number = ICU(uregex_groupNumberFromName)(
      compiled, name.data(), icuLength(name.size()), &status);
  if (U_FAILURE(status))
    return std::nullopt;
  return number;
}

RegexMatcher::RegexMatcher(const Regex &regex, std::u16string_view text,
                           Span region, Options options)
    : anchored(options.anchored) {
  int32_t length = icuLength(text.size());
  matcher = call(ICU(uregex_clone), regex.compiled);
  // ICU reckons four bytes for an element that takes eight.
  call(ICU(uregex_setStackLimit), matcher, BacktrackingLimit / 2);
  call(ICU(uregex_setText), matcher, text.empty() ? u"" : text.data(), length);
  call(ICU(uregex_setRegion), matcher, icuLength(region.begin),
       icuLength(region.end));
  call(ICU(uregex_useTransparentBounds), matcher, options.transparentBounds);
  call(ICU(uregex_useAnchoringBounds), matcher, options.anchoringBounds);
}

RegexMatcher::~RegexMatcher() { ICU(uregex_close)(matcher); }

void RegexMatcher::reportProgress(bool (*callback)(void *), void *context) {
  keepGoing = callback;
  progressContext = context;
  URegexMatchCallback *relay = [](const void *self, int32_t) -> UBool {
    auto *owner = static_cast<const RegexMatcher *>(self);
    return owner->keepGoing(owner->progressContext);
  };
  call(ICU(uregex_setMatchCallback), matcher, relay, this);
}

static constexpr int32_t RegionStart = -1;

bool RegexMatcher::next() {
  if (anchored && started)
    return false;
  started = true;
  UErrorCode status = U_ZERO_ERROR;
  bool found = anchored ? ICU(uregex_lookingAt)(matcher, RegionStart, &status)
                        : ICU(uregex_findNext)(matcher, &status);
  exhausted = U_FAILURE(status) && status != U_REGEX_STOPPED_BY_CALLER;
  return found && U_SUCCESS(status);
}

bool RegexMatcher::matchesWhole() {
  UErrorCode status = U_ZERO_ERROR;
  bool found = ICU(uregex_matches)(matcher, RegionStart, &status);
  exhausted = U_FAILURE(status);
  return found && !exhausted;
}

std::optional<Span> RegexMatcher::group(size_t number) const {
  int32_t begin = call(ICU(uregex_start), matcher, icuLength(number));
  if (begin < 0)
    return std::nullopt;
  size_t end = call(ICU(uregex_end), matcher, icuLength(number));
  return Span{static_cast<size_t>(begin), end};
}

bool RegexMatcher::hitEnd() const { return call(ICU(uregex_hitEnd), matcher); }

bool RegexMatcher::requiredEnd() const {
  return call(ICU(uregex_requireEnd), matcher);
}

} // namespace foundation
