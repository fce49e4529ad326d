#include "Unicode/Boundaries.h"

#include "Unicode/ICU.h"
#include <unicode/ubrk.h>

namespace foundation {

namespace {
class BreakIterator {
public:
  BreakIterator(UBreakIteratorType type, std::u16string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    iterator =
        ICU(ubrk_open)(type, "", text.data(), icuLength(text.size()), &status);
    requireSuccess(status);
  }
  BreakIterator(const BreakIterator &) = delete;
  ~BreakIterator() { ICU(ubrk_close)(iterator); }

  size_t after(size_t index) {
    return ICU(ubrk_following)(iterator, icuLength(index));
  }
  size_t previous() { return ICU(ubrk_previous)(iterator); }
  bool endedWord() {
    return ICU(ubrk_getRuleStatus)(iterator) >= UBRK_WORD_NONE_LIMIT;
  }

private:
  UBreakIterator *iterator;
};
} // namespace

static bool splitsCRLF(std::u16string_view text, size_t index) {
  return index > 0 && index < text.size() && text[index - 1] == '\r' &&
         text[index] == '\n';
}

static bool endsLine(char16_t c, TextUnit unit) {
  if (c == '\n' || c == '\r' || c == u'\u2029')
    return true;
  return unit == TextUnit::Line && (c == 0x85 || c == u'\u2028');
}

Segment linesAround(std::u16string_view text, Span span, TextUnit unit) {
  size_t begin = span.begin - splitsCRLF(text, span.begin);
  while (begin > 0 && !endsLine(text[begin - 1], unit))
    --begin;

  size_t contentsEnd = span.end > span.begin ? span.end - 1 : span.end;
  contentsEnd -= splitsCRLF(text, contentsEnd);
  while (contentsEnd < text.size() && !endsLine(text[contentsEnd], unit))
    ++contentsEnd;

  size_t end = contentsEnd + (contentsEnd < text.size());
  return {{begin, contentsEnd}, {begin, end + splitsCRLF(text, end)}};
}

Span characterAround(std::u16string_view text, size_t index) {
  auto isPlain = [&](size_t at) {
    return at >= text.size() || (text[at] < 0x80 && text[at] != '\r');
  };
  if (isPlain(index - 1) && isPlain(index) && isPlain(index + 1))
    return {index, index + 1};
  BreakIterator breaks(UBRK_CHARACTER, text);
  size_t end = breaks.after(index);
  return {breaks.previous(), end};
}

static std::vector<Segment> lines(std::u16string_view text, TextUnit unit) {
  std::vector<Segment> result;
  for (size_t index = 0; index < text.size();
       index = result.back().enclosing.end)
    result.push_back(linesAround(text, {index, index}, unit));
  return result;
}

static std::vector<Segment> pieces(std::u16string_view text,
                                   UBreakIteratorType type) {
  std::vector<Segment> result;
  BreakIterator breaks(type, text);
  for (size_t begin = 0, end; begin < text.size(); begin = end) {
    end = breaks.after(begin);
    if (type != UBRK_WORD || breaks.endedWord())
      result.push_back({{begin, end}, {result.empty() ? 0 : begin, end}});
    else if (!result.empty())
      result.back().enclosing.end = end;
  }
  return result;
}

static std::vector<Span> spans(std::u16string_view text,
                               UBreakIteratorType type) {
  std::vector<Span> result;
  BreakIterator breaks(type, text);
  for (size_t begin = 0; begin < text.size(); begin = result.back().end)
    result.push_back({begin, breaks.after(begin)});
  return result;
}

std::vector<Span> wordsAndGaps(std::u16string_view text) {
  return spans(text, UBRK_WORD);
}

std::vector<Span> unbreakableRuns(std::u16string_view text) {
  return spans(text, UBRK_LINE);
}

std::vector<Segment> segments(std::u16string_view text, TextUnit unit) {
  switch (unit) {
  case TextUnit::Line:
  case TextUnit::Paragraph:
    return lines(text, unit);
  case TextUnit::Character:
    return pieces(text, UBRK_CHARACTER);
  case TextUnit::Word:
    return pieces(text, UBRK_WORD);
  case TextUnit::Sentence:
    return pieces(text, UBRK_SENTENCE);
  }
  return {};
}

} // namespace foundation
