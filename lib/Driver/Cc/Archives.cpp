#include "Driver/Cc/Archives.h"
#include "Driver/Support/Output.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw {

static bool definesClassOrCategory(MemoryBufferRef Member) {
  // With -flto there are no sections yet, but there are plain symbol names,
  // and a category names its class.
  bool NamesClass = Member.getBuffer().contains("OBJC_CLASS_$_");
  if (identify_magic(Member.getBuffer()) != file_magic::elf_relocatable)
    return NamesClass;
  auto Object =
      expectedToOptional(object::ObjectFile::createELFObjectFile(Member));
  return Object && any_of((*Object)->sections(), [&](const auto &Section) {
           StringRef Name = expectedToOptional(Section.getName()).value_or("");
           return Name == "objc_classlist" || Name == "objc_catlist" ||
                  (NamesClass && Name.starts_with(".gnu.lto_"));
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
  if (!Buffer || identify_magic((*Buffer)->getBuffer()) != file_magic::archive)
    return Error::success();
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
