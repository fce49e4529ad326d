#include "Xcode/Settings/ConfigFile.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

std::optional<Assignment> parseAssignment(StringRef Text) {
  StringRef Rest =
      Text.drop_while([](char Byte) { return isAlnum(Byte) || Byte == '_'; });
  if (Rest.size() == Text.size())
    return std::nullopt;
  while (Rest.ltrim().starts_with('['))
    Rest = Rest.split(']').second;
  StringRef Key = Text.drop_back(Rest.size());
  if (Rest = Rest.ltrim(); !Rest.consume_front("="))
    return std::nullopt;
  return Assignment{Key.str(), Rest.trim().str()};
}

namespace {

struct ConfigReader {
  Error read(StringRef Path, bool IsOptional) {
    std::string Actual = inActualCase(Path);
    if (!sys::fs::exists(Actual)) {
      if (!IsOptional)
        Result.Missing.push_back(Actual);
      return Error::success();
    }
    Expected<std::string> Text = readFile(Actual);
    if (!Text)
      return Text.takeError();
    if (StringRef(*Text).contains('\0'))
      return failAt(Actual, 1,
                    "the file is binary or UTF-16; save it as UTF-8");
    Open.push_back(Actual);
    unsigned Number = 0;
    std::string Statement;
    StringRef Break = StringRef(*Text).contains('\n') ? "\n" : "\r";
    for (StringRef Rest = *Text; !Rest.empty();) {
      StringRef Line;
      std::tie(Line, Rest) = Rest.split(Break);
      ++Number;
      Line = Line.split("//").first.trim();
      bool GoesOn = Line.consume_back("\\") && !Rest.empty();
      Statement += Line;
      if (GoesOn)
        Statement += ' ';
      else if (Error Failure =
                   readStatement(std::exchange(Statement, {}), Actual, Number))
        return Failure;
    }
    Open.pop_back();
    return Error::success();
  }

  Error readStatement(StringRef Text, StringRef Path, unsigned Line) {
    Text.consume_back(";");
    if (Text.empty())
      return Error::success();
    if (std::optional<Assignment> Found = parseAssignment(Text)) {
      Result.Assignments.push_back(*Found);
      return Error::success();
    }
    if (!Text.consume_front("#include"))
      return failAt(Path, Line, "expected 'NAME = value' or '#include'");
    bool IsOptional = Text.consume_front("?");
    if (Text = Text.trim();
        !Text.consume_front("\"") || !Text.consume_back("\""))
      return failAt(Path, Line, "expected a file's name in quotes");
    // Xcode's own files are not to be had.
    if (Text.starts_with("<DEVELOPER_DIR>"))
      return Error::success();
    std::string Included = resolvePath(sys::path::parent_path(Path), Text);
    if (is_contained(Open, Included))
      return failAt(Path, Line, "'" + Text + "' includes itself");
    if (++Includes > MaxDepth)
      return failAt(Path, Line, "too many files are included");
    return read(Included, IsOptional);
  }

  ConfigFile Result;
  Words Open;
  unsigned Includes = 0;
};

} // namespace

Expected<ConfigFile> readConfigFile(StringRef Path) {
  ConfigReader Reader;
  if (Error Failure = Reader.read(Path, /*IsOptional=*/false))
    return Failure;
  return std::move(Reader.Result);
}

} // namespace objcrw::xcode
