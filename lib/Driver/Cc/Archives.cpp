#include "Driver/Cc/Archives.h"
#include "Driver/Support/Output.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw {

static StringRef nameOf(const object::SectionRef &Section) {
  return expectedToOptional(Section.getName()).value_or("");
}

static bool isListOfClassesOrCategories(const object::SectionRef &Section) {
  return is_contained({"objc_classlist", "objc_catlist"}, nameOf(Section));
}

static bool definesClassOrCategory(MemoryBufferRef Member) {
  // With -flto there are no sections yet, but there are plain symbol names,
  // and a category names its class.
  bool NamesClass = Member.getBuffer().contains("OBJC_CLASS_$_");
  if (identify_magic(Member.getBuffer()) != file_magic::elf_relocatable)
    return NamesClass;
  auto Object =
      expectedToOptional(object::ObjectFile::createELFObjectFile(Member));
  return Object && any_of((*Object)->sections(), [&](const auto &Section) {
           return isListOfClassesOrCategories(Section) ||
                  (NamesClass && nameOf(Section).starts_with(".gnu.lto_"));
         });
}

bool isArchive(StringRef File) {
  file_magic Magic;
  return !identify_magic(File, Magic) && Magic == file_magic::archive;
}

bool isSharedLibraryWithObjC(StringRef File) {
  auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer ||
      identify_magic((*Buffer)->getBuffer()) != file_magic::elf_shared_object)
    return false;
  auto Library =
      expectedToOptional(object::ObjectFile::createELFObjectFile(**Buffer));
  return Library && any_of((*Library)->sections(), [](const auto &Section) {
           return isListOfClassesOrCategories(Section);
         });
}

static Error extractIfObjC(const object::Archive::Child &Member,
                           StringRef Folder, Words &Command) {
  Expected<MemoryBufferRef> Contents = Member.getMemoryBufferRef();
  if (!Contents)
    return Contents.takeError();
  if (!definesClassOrCategory(*Contents))
    return Error::success();
  // Members of one archive may share a name.
  Command.push_back((Folder + "/member-" + Twine(Command.size()) + "-" +
                     sys::path::stem(Contents->getBufferIdentifier()) + ".o")
                        .str());
  return writeOutput(Command.back(), Contents->getBuffer());
}

Error extractObjCMembers(StringRef File, StringRef Folder, Words &Command) {
  auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer)
    return createFileError(File, Buffer.getError());
  auto Archive = object::Archive::create(**Buffer);
  if (!Archive)
    return createFileError(File, Archive.takeError());
  Error Malformed = Error::success();
  for (const object::Archive::Child &Member : (*Archive)->children(Malformed))
    if (Error Failure = extractIfObjC(Member, Folder, Command))
      return createFileError(File, std::move(Failure));
  if (Malformed)
    return createFileError(File, std::move(Malformed));
  return Error::success();
}

} // namespace objcrw
