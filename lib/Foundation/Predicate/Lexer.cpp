#include "Predicate/Lexer.h"

#include "String/NumberText.h"
#include "Unicode/UTF16.h"
#include <algorithm>

namespace foundation {

namespace {

using View = std::u16string_view;

struct Spelling {
  View written;
  View usual = written;
};

constexpr Spelling Words[] = {
    {u"ALL"},
    {u"AND"},
    {u"ANY"},
    {u"ANYKEY"},
    {u"BEGINSWITH"},
    {u"BETWEEN"},
    {u"CAST"},
    {u"CONTAINS"},
    {u"ENDSWITH"},
    {u"FALSE"},
    {u"FALSEPREDICATE"},
    {u"FIRST"},
    {u"FUNCTION"},
    {u"IN"},
    {u"INTERSECT"},
    {u"LAST"},
    {u"LIKE"},
    {u"MATCHES"},
    {u"MINUS"},
    {u"NIL"},
    {u"NO", u"FALSE"},
    {u"NONE"},
    {u"NOT"},
    {u"NULL", u"NIL"},
    {u"OR"},
    {u"SELF"},
    {u"SIZE"},
    {u"SOME", u"ANY"},
    {u"SUBQUERY"},
    {u"TERNARY"},
    {u"TRUE"},
    {u"TRUEPREDICATE"},
    {u"UNION"},
    {u"YES", u"TRUE"},
};

/// Each comes before those that it starts with.
constexpr Spelling Signs[] = {
    {u"&&", u"AND"}, {u"||", u"OR"}, {u"=="},        {u"!="},
    {u"<>", u"!="},  {u"<="},        {u"=<", u"<="}, {u">="},
    {u"=>", u">="},  {u"<<"},        {u">>"},        {u"**"},
    {u"=", u"=="},   {u"!", u"NOT"}, {u"<"},         {u">"},
    {u"+"},          {u"-"},         {u"*"},         {u"/"},
    {u"&"},          {u"|"},         {u"^"},         {u"~"},
    {u"("},          {u")"},         {u"["},         {u"]"},
    {u"{"},          {u"}"},         {u","},         {u"."},
    {u":="},
};

constexpr View Escaped = u"\a\b\f\n\r\t\v\\\"", Escapes = u"abfnrtv\\\"";

bool isSpace(char16_t c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool isNameUnit(char16_t c) {
  return (lowerASCII(c) >= 'a' && lowerASCII(c) <= 'z') || isASCIIDigit(c) ||
         c == '_' || c >= 0x80;
}

size_t nameLength(View text) {
  return std::find_if_not(text.begin(), text.end(), isNameUnit) - text.begin();
}

/// Reads up to `most` digits.
char32_t takeDigits(View &text, int base, size_t most) {
  char32_t value = 0;
  for (; most-- && !text.empty(); text.remove_prefix(1)) {
    int digit = hexDigitValue(text.front());
    if (digit < 0 || digit >= base)
      break;
    value = value * base + digit;
  }
  return value;
}

/// Reads what follows a backslash. One that escapes nothing stays, for LIKE and
/// MATCHES.
void takeEscape(View &text, std::u16string &out) {
  char16_t c = text.front();
  bool hasHexDigit = text.size() > 1 && hexDigitValue(text[1]) >= 0;
  if (c >= '0' && c <= '7')
    return appendCodePoint(out, takeDigits(text, 8, 3));
  text.remove_prefix(1);
  if (hasHexDigit && (lowerASCII(c) == 'x' || lowerASCII(c) == 'u'))
    appendCodePoint(out, takeDigits(text, 16, lowerASCII(c) == 'x' ? 2 : 4));
  else if (size_t index = Escapes.find(c); index != View::npos)
    out += Escaped[index];
  else
    out.append(c != '\'', '\\') += c;
}

Token takeString(View &text) {
  char16_t quote = text.front();
  Token token = {Token::String, {}};
  for (text.remove_prefix(1); !text.empty();) {
    char16_t c = text.front();
    text.remove_prefix(1);
    if (c == quote)
      return token;
    if (c == '\\' && !text.empty())
      takeEscape(text, token.text);
    else
      token.text += c;
  }
  return {Token::Invalid, {}};
}

Token take(View &text, Token::Kind kind, size_t skipped, size_t end) {
  Token token = {end > skipped ? kind : Token::Invalid,
                 std::u16string(text.substr(skipped, end - skipped))};
  text.remove_prefix(end);
  return token;
}

Token takeWord(View &text) {
  size_t length = nameLength(text), selectorLength = 0;
  for (size_t end = length;
       end > selectorLength && text.substr(end).starts_with(':');
       end += nameLength(text.substr(end)))
    selectorLength = ++end;
  if (selectorLength)
    return take(text, Token::Selector, 0, selectorLength);
  View word = reservedWord(text.substr(0, length));
  if (word.empty())
    return take(text, Token::Name, 0, length);
  text.remove_prefix(length);
  return {Token::Symbol, std::u16string(word)};
}

Token takeToken(View &text) {
  char16_t c = text.front();
  View rest = text.substr(1);
  if (c == '"' || c == '\'')
    return takeString(text);
  if (c == '$' || c == '#')
    return take(text, c == '$' ? Token::Variable : Token::Name, 1,
                1 + nameLength(rest));
  if (c == '@' && nameLength(rest))
    return take(text, Token::Name, 0, 1 + nameLength(rest));
  if (c == '%') {
    size_t specifier = rest.find_first_not_of(u"0123456789.hlqztjL");
    return take(text, Token::Argument, 1,
                specifier == View::npos ? 1 : specifier + 2);
  }
  if (c == '0' && !rest.empty() &&
      View(u"xob").find(lowerASCII(rest[0])) != View::npos)
    return take(text, Token::Number, 0, nameLength(text));
  if (isASCIIDigit(c) || (c == '.' && !rest.empty() && isASCIIDigit(rest[0])))
    return take(text, Token::Number, 0, parseReal(text).length);
  if (isNameUnit(c))
    return takeWord(text);
  for (const Spelling &sign : Signs)
    if (text.starts_with(sign.written)) {
      text.remove_prefix(sign.written.size());
      return {Token::Symbol, std::u16string(sign.usual)};
    }
  return {Token::Invalid, {}};
}

} // namespace

Token nextToken(View format, size_t &offset) {
  while (offset < format.size() && isSpace(format[offset]))
    offset++;
  View text = format.substr(offset);
  Token token = text.empty() ? Token() : takeToken(text);
  token.offset = offset;
  offset = format.size() - text.size();
  return token;
}

View reservedWord(View word) {
  for (const Spelling &reserved : Words)
    if (std::equal(word.begin(), word.end(), reserved.written.begin(),
                   reserved.written.end(),
                   [](char16_t a, char16_t b) { return upperASCII(a) == b; }))
      return reserved.usual;
  return {};
}

std::u16string quoted(View text) {
  std::u16string literal = u"\"";
  for (char16_t c : text)
    if (size_t index = Escaped.find(c); index != View::npos)
      literal += {'\\', Escapes[index]};
    else
      literal += c;
  return literal += '"';
}

} // namespace foundation
