// The words and signs of the predicate language.
#pragma once

#include <string>
#include <string_view>

namespace foundation {

struct Token {
  enum Kind {
    End,
    Invalid,
    Symbol,
    Name,
    Selector,
    Variable,
    Number,
    String,
    Argument
  };
  Kind kind = End;
  /// A symbol, which is a sign or a reserved word, has its usual spelling: `&&`
  /// gives "AND". A string has lost its quotes and escapes, and the others
  /// their `$`, `#` or `%`.
  std::u16string text;
  size_t offset = 0;
};

/// Reads the token at or after `offset`, and moves past it.
Token nextToken(std::u16string_view format, size_t &offset);

/// The usual spelling of a reserved word; empty for any other.
std::u16string_view reservedWord(std::u16string_view word);

/// A string literal that stands for `text`.
std::u16string quoted(std::u16string_view text);

/// An operator between two expressions. Those with no function are for sets.
struct Infix {
  std::u16string_view spelling;
  int precedence;
  const char16_t *function;
};

inline constexpr Infix Infixes[] = {
    {u"UNION", 1, nullptr},         {u"INTERSECT", 1, nullptr},
    {u"MINUS", 1, nullptr},         {u"|", 2, u"bitwiseOr:with:"},
    {u"^", 3, u"bitwiseXor:with:"}, {u"&", 4, u"bitwiseAnd:with:"},
    {u"<<", 5, u"leftshift:by:"},   {u">>", 5, u"rightshift:by:"},
    {u"+", 6, u"add:to:"},          {u"-", 6, u"from:subtract:"},
    {u"*", 7, u"multiply:by:"},     {u"/", 7, u"divide:by:"},
    {u"**", 8, u"raise:toPower:"},
};
inline constexpr int PowerPrecedence = 8;

struct Comparison {
  std::u16string_view spelling;
  /// An NSPredicateOperatorType.
  unsigned type;
};

inline constexpr Comparison Comparisons[] = {
    {u"<", 0},          {u"<=", 1},       {u">", 2},       {u">=", 3},
    {u"==", 4},         {u"!=", 5},       {u"MATCHES", 6}, {u"LIKE", 7},
    {u"BEGINSWITH", 8}, {u"ENDSWITH", 9}, {u"IN", 10},     {u"CONTAINS", 99},
    {u"BETWEEN", 100},
};

/// For each bit of NSComparisonPredicateOptions.
inline constexpr std::u16string_view OptionLetters = u"cdnl";

} // namespace foundation
