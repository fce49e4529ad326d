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
  SmallVector<std::string> Fields;
  for (StringRef Line : Lines)
    if (StringRef Field =
            Line.split("//").first.split(" = ").first.trim().rtrim(';');
        !Field.empty())
      Fields.push_back(Field.str() + ";");
  constexpr size_t MostOnOneLine = 5;
  bool IsShort = Fields.size() <= MostOnOneLine;
  StringRef Between = IsShort ? " " : "\n  ";
  return ("struct " + Name + " {" + Between + llvm::join(Fields, Between) +
          (IsShort ? " };" : "\n};"))
      .str();
}

Rope glossary(const ParsedFile &File,
              llvm::function_ref<bool(StringRef)> IsMentioned) {
  struct Taught {
    StringRef Name, Header;
    /// Another name under which the output uses it.
    StringRef Also = {};
  };
  constexpr Taught Structs[] = {{"__block_impl", "blocks.h", "FuncPtr"},
                                {"__NSConstantStringImpl", "literals.h"},
                                {"_objc_method", "metadata.h"},
                                {"_ivar_t", "metadata.h"},
                                {"_prop_t", "metadata.h"},
                                {"_class_t", "metadata.h"},
                                {"_class_ro_t", "metadata.h"},
                                {"_category_t", "metadata.h"},
                                {"_protocol_t", "metadata.h"}};
  SmallVector<std::string> Entries;
  for (auto [Name, Header, Also] : Structs)
    if (IsMentioned(Name) || IsMentioned(Also))
      Entries.push_back(definitionOf(File, Name, Header));
  if (IsMentioned("__AtAutoreleasePool"))
    Entries.emplace_back("struct __AtAutoreleasePool {\n"
                         "  __AtAutoreleasePool() { atautoreleasepoolobj = "
                         "objc_autoreleasePoolPush(); }\n"
                         "  ~__AtAutoreleasePool() { "
                         "objc_autoreleasePoolPop(atautoreleasepoolobj); }\n"
                         "  void *atautoreleasepoolobj;\n"
                         "};");
  if (Entries.empty())
    return {};
  return lineComment("From <objc/rewrite.h>:\n" + llvm::join(Entries, "\n")) +
         "\n\n";
}

llvm::StringMap<StringRef> helperNotes() {
  return {
      {"objc::Strong", "is __strong: objc_retain on the way in, objc_release "
                       "at its end, and objc_storeStrong's work for `=`."},
      {"objc::Weak",
       "is __weak: objc_initWeak or objc_copyWeak, objc_storeWeak "
       "for `=`, and objc_destroyWeak at its end."},
      {"objc::Autoreleasing",
       "is __autoreleasing: objc_retain and objc_autorelease for `=`."},
      {"objc::strong", "treats a plain variable as __strong: `=` does "
                       "objc_storeStrong's work."},
      {"objc::weak",
       "treats a plain variable as __weak: `=` is objc_storeWeak."},
      {"objc::autoreleasing", "treats a plain variable as __autoreleasing: `=` "
                              "is objc_retain and objc_autorelease."},
      {"objc::init_weak", "is objc_initWeak."},
      {"objc::Retained", "is objc_retain now, and objc_release at its end."},
      {"objc::RetainedEarly",
       "is objc_retain now, and objc_release at its end."},
      {"objc::Consumed", "is objc_release at its end."},
      {"objc::Released", "is objc_release at its end."},
      {"objc::Weakened",
       "is objc_initWeak now, and objc_destroyWeak at its end."},
      {"objc::load", "is objc_loadWeakRetained; objc_release follows."},
      {"objc::claim",
       "is objc_retainAutoreleasedReturnValue; objc_release follows."},
      {"objc::unsafe_claim", "is objc_unsafeClaimAutoreleasedReturnValue."},
      {"objc::consume", "takes over a result that is already retained; "
                        "objc_release follows."},
      {"objc::copy", "is objc_retainBlock, which moves a block to the heap."},
      {"objc::retain", "is objc_retain, unless it can take over a temporary's "
                       "reference."},
      {"objc::retain_uncopied", "is objc_retain, which leaves a block where it "
                                "is."},
      {"objc::autorelease_return",
       "is objc_retain and objc_autoreleaseReturnValue."},
      {"objc::ResultGuard", "is objc_autoreleaseReturnValue, once all else in "
                            "the function has ended."},
      {"objc::Writeback", "lends an __autoreleasing copy of a variable, and "
                          "stores it back as objc_storeStrong would."},
      {"objc::hand_over",
       "gives up the reference in self, with no objc_retain. "
       "An initialiser's result takes that place."},
      {"objc::release_if_nil",
       "is objc_release of each consumed argument, if the receiver is nil."},
      {"objc::SuperDealloc",
       "is [super dealloc], by objc_msgSendSuper2, at its end."},
      {"objc::Synchronized",
       "is objc_sync_enter now, and objc_sync_exit at its end."}};
}

} // namespace objcrw
