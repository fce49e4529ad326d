#include <cstdio>
#include <cstring>
#include <vis.h>

static bool staysAsItIs(unsigned char byte, int flags) {
  return (byte > ' ' && byte < 0x7F) || (byte == ' ' && !(flags & VIS_SP)) ||
         (byte == '\t' && !(flags & VIS_TAB)) ||
         (byte == '\n' && !(flags & VIS_NL));
}

/// Gives the end of what it wrote.
static char *encode(char *out, unsigned char byte, char next, int flags) {
  static constexpr char Named[] = "\a\b\f\n\r\t\v ", Names[] = "abfnrtvs0";
  bool hasSlash = !(flags & VIS_NOSLASH);
  if (staysAsItIs(byte, flags)) {
    if (byte == '\\' && hasSlash)
      *out++ = '\\';
    *out++ = char(byte);
    return out;
  }
  // A digit would run into `\0`.
  bool isAmbiguous = !byte && next >= '0' && next <= '7';
  const char *named = flags & VIS_CSTYLE ? strchr(Named, byte) : nullptr;
  if (named && !isAmbiguous)
    return out + snprintf(out, 3, "\\%c", Names[named - Named]);
  if (named || flags & VIS_OCTAL || (byte & 0x7F) == ' ')
    return out + snprintf(out, 5, "\\%03o", byte);
  if (hasSlash)
    *out++ = '\\';
  if (byte & 0x80)
    *out++ = 'M';
  byte &= 0x7F;
  bool isControl = byte < ' ' || byte == 0x7F;
  *out++ = isControl ? '^' : '-';
  *out++ = char(isControl ? byte ^ 0x40 : byte);
  return out;
}

int strvisx(char *destination, const char *bytes, size_t count, int flags) {
  char *out = destination;
  for (size_t i = 0; i < count; i++)
    out = encode(out, bytes[i], i + 1 < count ? bytes[i + 1] : '\0', flags);
  *out = 0;
  return int(out - destination);
}

int strvis(char *destination, const char *text, int flags) {
  return strvisx(destination, text, strlen(text), flags);
}
