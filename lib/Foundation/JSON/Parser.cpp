#include "JSON/Parser.h"

#define JSON_NO_IO
#include <nlohmann/json.hpp>

namespace foundation {

namespace {
using nlohmann::json;

/// The library's SAX interface, in which false stops the parse.
class Events {
public:
  explicit Events(JSONHandler &handler) : handler(handler) {}

  bool null() { return pass(&JSONHandler::null); }
  bool boolean(bool value) { return pass(&JSONHandler::boolean, value); }
  bool number_integer(int64_t value) {
    return pass(&JSONHandler::integer, value);
  }
  bool number_unsigned(uint64_t value) {
    return pass(&JSONHandler::unsignedInteger, value);
  }
  bool number_float(double value, const std::string &text) {
    return pass(&JSONHandler::real, value, std::string_view(text));
  }
  bool string(std::string &text) {
    return pass(&JSONHandler::string, std::string_view(text));
  }
  bool key(std::string &text) {
    return pass(&JSONHandler::key, std::string_view(text));
  }
  bool binary(json::binary_t &) { return false; }
  bool start_array(size_t) { return enter() && pass(&JSONHandler::beginArray); }
  bool start_object(size_t) {
    return enter() && pass(&JSONHandler::beginObject);
  }
  bool end_array() { return leave(); }
  bool end_object() { return leave(); }

  bool parse_error(size_t, const std::string &, const json::exception &error) {
    // The message starts with the library's own "[json.exception...] ".
    fault = error.what();
    fault.erase(0, fault.find(' ') + 1);
    return false;
  }

  std::string fault;

private:
  template <class Event, class... Values>
  bool pass(Event event, Values... values) {
    (handler.*event)(values...);
    return true;
  }

  bool enter() {
    if (++depth > MaxJSONDepth)
      fault = "too many nested arrays or dictionaries";
    return fault.empty();
  }

  bool leave() {
    --depth;
    return pass(&JSONHandler::endContainer);
  }

  JSONHandler &handler;
  size_t depth = 0;
};
} // namespace

std::string parseJSON(std::string_view text, JSONHandler &handler) {
  // The library would take it for the end, and ignore whatever follows.
  if (text.find('\0') != text.npos)
    return "the text holds a null byte";
  Events events(handler);
  json::sax_parse(text.begin(), text.end(), &events);
  return events.fault;
}

} // namespace foundation
