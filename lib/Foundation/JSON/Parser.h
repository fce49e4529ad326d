// Parses JSON into events, and keeps the JSON library out of every other file.
#pragma once

#include <string>
#include <string_view>

namespace foundation {

/// Arrays and objects that nest deeper are neither read nor written.
constexpr size_t MaxJSONDepth = 512;

class JSONHandler {
public:
  virtual void null() = 0;
  virtual void boolean(bool value) = 0;
  virtual void integer(long long value) = 0;
  virtual void unsignedInteger(unsigned long long value) = 0;
  /// The text has the C locale's decimal point, whatever that is.
  virtual void real(double value, std::string_view text) = 0;
  // Both are well-formed UTF-8.
  virtual void string(std::string_view text) = 0;
  virtual void key(std::string_view text) = 0;
  virtual void beginArray() = 0;
  virtual void beginObject() = 0;
  virtual void endContainer() = 0;

protected:
  ~JSONHandler() = default;
};

/// Returns what is wrong with the UTF-8 `text`, or nothing.
std::string parseJSON(std::string_view text, JSONHandler &handler);

} // namespace foundation
