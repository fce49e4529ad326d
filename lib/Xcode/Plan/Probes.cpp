#include "Xcode/Plan/Probes.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace objcrw::xcode {

/// Removes and returns the next word or sign, past spaces and comments.
static StringRef takeToken(StringRef &Text) {
  while (!(Text = Text.ltrim()).empty()) {
    if (Text.consume_front("/*"))
      Text = Text.split("*/").second;
    else if (Text.starts_with("//") || Text.starts_with('#'))
      Text = Text.split('\n').second;
    else
      break;
  }
  StringRef Word =
      Text.take_while([](char Byte) { return isAlnum(Byte) || Byte == '_'; });
  StringRef Token = Word.empty() ? Text.take_front() : Word;
  Text = Text.drop_front(Token.size());
  return Token;
}

Expected<std::string> makeProbeHeader(StringRef Path) {
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text;
  std::string Header = "/* There is no DTrace, so no probe is enabled. */\n";
  StringRef Provider;
  for (StringRef Rest = *Text; !Rest.empty();) {
    StringRef Keyword = takeToken(Rest);
    if (Keyword == "provider") {
      Provider = takeToken(Rest);
    } else if (Keyword == "probe") {
      // Two underscores stand for a hyphen, and become one in the macro.
      std::string Macro = Provider.upper() + "_" +
                          join(split(takeToken(Rest).upper(), "__"), "_");
      Header += ("#define " + Twine(Macro) + "(...) do {} while (0)\n#define " +
                 Macro + "_ENABLED() (0)\n")
                    .str();
    }
  }
  return Header;
}

} // namespace objcrw::xcode
