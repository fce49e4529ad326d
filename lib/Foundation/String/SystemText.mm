#import "String/SystemText.h"

#import "String/StringView.h"
#include "Unicode/UTF8.h"

std::u16string foundation::decodeSystemText(std::string_view bytes) {
  std::u16string text;
  if (!appendFromUTF8(text, bytes)) {
    text.clear();
    appendFromLatin1(text, bytes);
  }
  return text;
}

NSString *stringFromSystemText(const char *bytes) {
  return foundation::newString(foundation::decodeSystemText(bytes));
}
