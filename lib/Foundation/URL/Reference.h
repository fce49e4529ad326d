// The syntax of URLs, after RFC 3986.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foundation::url {

/// The punctuation that a part may hold unescaped, beside letters and digits.
inline constexpr std::string_view InUser = "-._~!$&'()*+,;=";
inline constexpr std::string_view InHost = InUser;
inline constexpr std::string_view InAddressLiteral = "-._~!$&'()*+,;=:[]";
inline constexpr std::string_view InPassword = "-._~!$&'()*+,;=:";
inline constexpr std::string_view InPath = "-._~!$&'()*+,;=:@/";
inline constexpr std::string_view InQuery = "-._~!$&'()*+,;=:@/?";
inline constexpr std::string_view InQueryItem = "-._~!$'()*+,;:@/?";
inline constexpr std::string_view InFragment = InQuery;
inline constexpr std::string_view Anywhere = "-._~!$&'()*+,;=:@/?#[]";
/// Names lose their semicolons too, which RFC 1808 reads as parameters.
inline constexpr std::string_view InNames = "-._~!$&'()*+,=:@/";

void appendEscape(std::string &text, unsigned char byte);
std::string escape(std::string_view bytes, std::string_view allowed);
/// Like `escape`, but keeps the escapes that are there.
std::string escapeRest(std::string_view text, std::string_view allowed);
/// Fails on a `%` without two digits. Bytes in `kept` stay escaped.
std::optional<std::string> unescape(std::string_view text,
                                    std::string_view kept = {});
bool isEscaped(std::string_view text, std::string_view allowed);

bool isScheme(std::string_view text);
/// What `host` may hold: more, if it is an address in brackets.
std::string_view allowedInHost(std::string_view host);

/// What lies between the slashes; there is always one, perhaps empty.
std::vector<std::string_view> segmentsOf(std::string_view path);
std::string removeDotSegments(std::string_view path);

/// A URL taken apart, with its escapes. `text` gives back what was split.
struct Reference {
  using Part = std::optional<std::string>;
  Part scheme, user, password, host, port;
  std::string path;
  Part query, fragment;

  /// Any text can be split; `isValid` says whether it was a URL.
  static Reference split(std::string_view text);
  std::string text() const;

  bool hasAuthority() const { return user || password || host || port; }
  /// As `mailto:` is: what follows the scheme is no path.
  bool isOpaque() const {
    return scheme && !hasAuthority() && !path.starts_with('/');
  }
  bool isValid() const;

  /// Escapes what each part may not hold, and puts a host name in Punycode.
  void escapeInvalidCharacters();
  Reference resolvedAgainst(const Reference &base) const;

  bool operator==(const Reference &) const = default;
};

} // namespace foundation::url
