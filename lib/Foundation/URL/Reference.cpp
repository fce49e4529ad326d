#include "URL/Reference.h"

#include "Unicode/ICU.h"
#include "Unicode/UTF16.h"
#include <algorithm>
#include <unicode/uidna.h>

namespace foundation::url {

using std::string;
using std::string_view;

static bool isLetter(char c) {
  return lowerASCII(c) >= 'a' && lowerASCII(c) <= 'z';
}

static bool isAllowed(char c, string_view allowed) {
  return isLetter(c) || isASCIIDigit(c) || allowed.find(c) != string::npos;
}

static bool isEscapeAt(string_view text, size_t index) {
  return text[index] == '%' && index + 2 < text.size() &&
         hexDigitValue(text[index + 1]) >= 0 &&
         hexDigitValue(text[index + 2]) >= 0;
}

void appendEscape(string &text, unsigned char byte) {
  constexpr string_view Digits = "0123456789ABCDEF";
  text += {'%', Digits[byte >> 4], Digits[byte & 15]};
}

static string escape(string_view text, string_view allowed, bool keepsEscapes) {
  string result;
  for (size_t i = 0; i < text.size(); i++) {
    if (isAllowed(text[i], allowed) || (keepsEscapes && isEscapeAt(text, i)))
      result += text[i];
    else
      appendEscape(result, text[i]);
  }
  return result;
}

string escape(string_view bytes, string_view allowed) {
  return escape(bytes, allowed, false);
}

string escapeRest(string_view text, string_view allowed) {
  return escape(text, allowed, true);
}

std::optional<string> unescape(string_view text, string_view kept) {
  string bytes;
  for (size_t i = 0; i < text.size(); i++) {
    if (text[i] != '%') {
      bytes += text[i];
      continue;
    }
    if (!isEscapeAt(text, i))
      return std::nullopt;
    char byte = static_cast<char>(hexDigitValue(text[i + 1]) << 4 |
                                  hexDigitValue(text[i + 2]));
    bytes += kept.find(byte) == string::npos ? string_view(&byte, 1)
                                             : text.substr(i, 3);
    i += 2;
  }
  return bytes;
}

bool isEscaped(string_view text, string_view allowed) {
  for (size_t i = 0; i < text.size(); i++)
    if (!isAllowed(text[i], allowed) && !isEscapeAt(text, i))
      return false;
  return true;
}

bool isScheme(string_view text) {
  return !text.empty() && isLetter(text[0]) &&
         std::all_of(text.begin(), text.end(),
                     [](char c) { return isAllowed(c, "+-."); });
}

string_view allowedInHost(string_view host) {
  return host.starts_with('[') && host.ends_with(']') ? InAddressLiteral
                                                      : InHost;
}

std::vector<string_view> segmentsOf(string_view path) {
  std::vector<string_view> segments;
  for (size_t slash; (slash = path.find('/')) != string::npos;
       path.remove_prefix(slash + 1))
    segments.push_back(path.substr(0, slash));
  segments.push_back(path);
  return segments;
}

string removeDotSegments(string_view path) {
  bool absolute = path.starts_with('/');
  std::vector<string_view> all = segmentsOf(path.substr(absolute)), kept;
  for (string_view segment : all) {
    if (segment == ".." && !kept.empty() && kept.back() != "..")
      kept.pop_back();
    // What lies above the start of a relative path is not known.
    else if (segment != "." && (segment != ".." || !absolute))
      kept.push_back(segment);
  }
  if (all.back() == "." || all.back() == "..")
    kept.emplace_back();
  string result = absolute ? "/" : "";
  for (const string_view &segment : kept)
    result.append(&segment == kept.data() ? "" : "/").append(segment);
  return result;
}

/// Cuts `text` at `separator`, and gives what followed that.
static Reference::Part cutAt(string_view &text, size_t separator) {
  if (separator == string::npos)
    return std::nullopt;
  string tail(text.substr(separator + 1));
  text = text.substr(0, separator);
  return tail;
}

static void splitAuthority(string_view authority, Reference &parts) {
  if (size_t at = authority.rfind('@'); at != string::npos) {
    string_view account = authority.substr(0, at);
    parts.password = cutAt(account, account.find(':'));
    parts.user = account;
    authority.remove_prefix(at + 1);
  }
  size_t hostEnd = authority.starts_with('[') ? authority.find(']') : 0;
  parts.port = cutAt(authority, authority.find(':', hostEnd));
  parts.host = authority;
}

Reference Reference::split(string_view text) {
  Reference parts;
  parts.fragment = cutAt(text, text.find('#'));
  parts.query = cutAt(text, text.find('?'));
  if (size_t colon = text.find(':');
      colon != string::npos && isScheme(text.substr(0, colon))) {
    parts.scheme = text.substr(0, colon);
    text.remove_prefix(colon + 1);
  }
  if (text.starts_with("//")) {
    size_t end = std::min(text.find('/', 2), text.size());
    splitAuthority(text.substr(2, end - 2), parts);
    text.remove_prefix(end);
  }
  parts.path = text;
  return parts;
}

string Reference::text() const {
  string text = scheme ? *scheme + ':' : "";
  auto append = [&](char separator, const Part &part) {
    if (part)
      text.append(1, separator).append(*part);
  };
  if (hasAuthority()) {
    text.append("//").append(user.value_or(""));
    append(':', password);
    text.append(user || password ? "@" : "").append(host.value_or(""));
    append(':', port);
  }
  text += path;
  append('?', query);
  append('#', fragment);
  return text;
}

bool Reference::isValid() const {
  auto holds = [](const Part &part, string_view allowed) {
    return !part || isEscaped(*part, allowed);
  };
  bool looksLikeScheme = !scheme && path.find(':') < path.find('/');
  return holds(user, InUser) && holds(password, InPassword) &&
         holds(host, allowedInHost(host.value_or(""))) &&
         (!port || port->find_first_not_of("0123456789") == string::npos) &&
         isEscaped(path, InPath) && !looksLikeScheme && holds(query, InQuery) &&
         holds(fragment, InFragment);
}

/// Leaves a name that IDNA refuses as it is.
static string inPunycode(const string &host) {
  static const UIDNA *const idna = [] {
    UErrorCode status = U_ZERO_ERROR;
    UIDNA *opened =
        ICU(uidna_openUTS46)(UIDNA_NONTRANSITIONAL_TO_ASCII, &status);
    requireSuccess(status);
    return opened;
  }();
  UIDNAInfo info = UIDNA_INFO_INITIALIZER;
  UErrorCode status = U_ZERO_ERROR;
  string ascii = fillBuffer<string>(
      host.size(), status, [&](char *buffer, int32_t size, UErrorCode *code) {
        return ICU(uidna_nameToASCII_UTF8)(idna, host.data(),
                                           icuLength(host.size()), buffer, size,
                                           &info, code);
      });
  return U_FAILURE(status) || info.errors ? host : ascii;
}

void Reference::escapeInvalidCharacters() {
  auto mend = [](Part &part, string_view allowed) {
    if (part)
      part = escapeRest(*part, allowed);
  };
  mend(user, InUser);
  mend(password, InPassword);
  if (host && std::any_of(host->begin(), host->end(),
                          [](unsigned char c) { return c >= 0x80; }))
    host = inPunycode(*host);
  path = escapeRest(path, InPath);
  mend(query, InQuery);
  mend(fragment, InFragment);
}

Reference Reference::resolvedAgainst(const Reference &base) const {
  if (scheme)
    return *this;
  Reference target = hasAuthority() ? *this : base;
  target.scheme = base.scheme;
  target.fragment = fragment;
  if (!hasAuthority() && path.empty()) {
    target.query = query ? query : base.query;
    return target;
  }
  string folder;
  if (!hasAuthority() && !path.starts_with('/'))
    folder = base.hasAuthority() && base.path.empty()
                 ? "/"
                 : base.path.substr(0, base.path.rfind('/') + 1);
  target.path = removeDotSegments(folder + path);
  target.query = query;
  return target;
}

} // namespace foundation::url
