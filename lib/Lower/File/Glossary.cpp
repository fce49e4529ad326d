#include "Lower/File/Glossary.h"
#include "Source/Printer.h"

namespace objcrw {

/// The struct as the installed header has it, so that the two cannot differ.
static std::string definitionOf(const ParsedFile &File, StringRef Name,
                                StringRef Header) {
  auto Contents = File.Src.manager().getFileManager().getBufferForFile(
      (File.Options.BuiltinIncludeDir + "/objc/rewrite/" + Header).str());
  if (!Contents)
    return "";
  SmallVector<StringRef> Lines;
  (*Contents)
      ->getBuffer()
      .split((" " + Name + " {\n").str())
      .second.split("};")
      .first.split(Lines, '\n');
  std::string Text = ("struct " + Name + " {").str();
  size_t LineStart = 0;
  constexpr size_t Width = 100;
  for (StringRef Line : Lines) {
    StringRef Field =
        Line.split("//").first.split(" = ").first.trim().rtrim(';');
    if (Field.empty())
      continue;
    if (Text.size() - LineStart + Field.size() > Width) {
      LineStart = Text.size();
      Text += "\n   ";
    }
    Text += (" " + Field + ";").str();
  }
  return Text + " };";
}

Rope glossary(const ParsedFile &File,
              llvm::function_ref<bool(StringRef)> IsMentioned) {
  constexpr std::pair<StringRef, StringRef> Structs[] = {
      {"__block_impl", "blocks.h"},
      {"_class_t", "metadata.h"},
      {"_class_ro_t", "metadata.h"},
      {"_category_t", "metadata.h"},
      {"_protocol_t", "metadata.h"}};
  constexpr std::pair<StringRef, StringRef> Helpers[] = {
      {"Strong",
       "objc_retain, objc_release; assigning one is objc_storeStrong"},
      {"Retained", "objc_retain, and objc_release when the function ends"},
      {"Weak", "objc_initWeak, objc_storeWeak, objc_destroyWeak"},
      {"load", "objc_loadWeakRetained"},
      {"Autoreleasing", "objc_retain, objc_autorelease"},
      {"claim", "objc_retainAutoreleasedReturnValue"},
      {"unsafe_claim", "objc_unsafeClaimAutoreleasedReturnValue"},
      {"consume", "no call; it takes over a reference"},
      {"autorelease_return", "objc_retain, objc_autoreleaseReturnValue"}};
  SmallVector<std::string> Entries;
  for (auto [Name, Header] : Structs)
    if (IsMentioned(Name))
      Entries.push_back(definitionOf(File, Name, Header));
  if (IsMentioned("__AtAutoreleasePool"))
    Entries.emplace_back("__AtAutoreleasePool: objc_autoreleasePoolPush, then "
                         "objc_autoreleasePoolPop");
  for (auto [Name, Calls] : Helpers)
    if (File.isARC() && IsMentioned(Name))
      Entries.push_back(("objc::" + Name + ": " + Calls).str());
  if (Entries.empty())
    return {};
  return lineComment("From <objc/rewrite.h>:\n" + llvm::join(Entries, "\n")) +
         "\n\n";
}

} // namespace objcrw
