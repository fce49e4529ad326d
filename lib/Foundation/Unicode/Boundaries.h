// Divides text into the pieces that a reader sees.
#pragma once

#include "Unicode/UTF16.h"
#include <vector>

namespace foundation {

enum class TextUnit { Line, Paragraph, Character, Word, Sentence };

struct Segment {
  Span contents;
  /// The contents and the line ending or spaces that go with them.
  Span enclosing;
};

std::vector<Segment> segments(std::u16string_view text, TextUnit unit);

/// All of the text, cut wherever a word starts or ends, or a line could wrap.
std::vector<Span> wordsAndGaps(std::u16string_view text);
std::vector<Span> unbreakableRuns(std::u16string_view text);

/// The user-perceived character that holds the unit at `index`.
Span characterAround(std::u16string_view text, size_t index);

/// The lines or paragraphs that `span` touches.
Segment linesAround(std::u16string_view text, Span span, TextUnit unit);

} // namespace foundation
