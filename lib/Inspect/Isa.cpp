#include "Inspect/Isa.h"
#include "Text.h"
#include "llvm/Support/FormatVariadic.h"
#include <objc/objc-isa.h>

using namespace llvm;

namespace objcrw::inspect {

#define FIELD(Name, Low, Width) {#Name, Low, Width},
constexpr IsaField X86Fields[] = {_OBJC_ISA_X86_64_FIELDS(FIELD)};
constexpr IsaField Arm64Fields[] = {_OBJC_ISA_ARM64_FIELDS(FIELD)};
constexpr IsaField Arm64eFields[] = {_OBJC_ISA_ARM64E_FIELDS(FIELD)};
#undef FIELD

/// In the order in which they are guessed. The last one fits any word.
constexpr IsaLayout Layouts[] = {
    {"x86_64", X86Fields, _OBJC_ISA_X86_64_MAGIC_VALUE},
    {"arm64", Arm64Fields, _OBJC_ISA_ARM64_MAGIC_VALUE},
    {"arm64e", Arm64eFields}};

const IsaField *IsaLayout::find(StringRef Field) const {
  const IsaField *Found =
      find_if(Fields, [&](const IsaField &Each) { return Each.Name == Field; });
  return Found == Fields.end() ? nullptr : Found;
}

static bool hasMagicOf(const IsaLayout &Layout, uint64_t Word) {
  const IsaField *Magic = Layout.find("magic");
  return !Magic || Magic->in(Word) == Magic->in(Layout.MagicValue);
}

static const IsaLayout &guessLayout(uint64_t Word) {
  return *find_if(
      Layouts, [&](const IsaLayout &Each) { return hasMagicOf(Each, Word); });
}

static Error wrongMagic(const IsaLayout &Layout, uint64_t Word) {
  const IsaField &Magic = *Layout.find("magic");
  return createStringError(formatv(
      "{0} is not an {1} isa: its magic, bits {2}-{3}, is {4} and must be {5}; "
      "try --layout {6}",
      hexWord(Word), Layout.Name, Magic.Low, Magic.high(), hex(Magic.in(Word)),
      hex(Magic.in(Layout.MagicValue)), guessLayout(Word).Name));
}

/// Our runtime's tagged pointers, as in <objc/objc-internal.h>: bit 63 is set,
/// and bits 60 to 62 choose the class. Empty if the word cannot be one.
static std::string describeTaggedPointer(uint64_t Word) {
  constexpr IsaField Marker = {"", 63, 1}, Tag = {"", 60, 3},
                     Payload = {"", 3, 57};
  constexpr StringRef Classes[] = {"", "", "NSString", "NSNumber",
                                   "", "", "NSDate"};
  if (!Marker.in(Word) || Tag.in(Word) >= std::size(Classes) ||
      Classes[Tag.in(Word)].empty())
    return {};
  return formatv("a tagged {0} (tag {1}, payload {2})", Classes[Tag.in(Word)],
                 Tag.in(Word), hex(Payload.in(Word)));
}

static Expected<DecodedIsa> decodeRaw(uint64_t Word, const IsaLayout *Given) {
  if (Given && Word & ~Given->classField().mask())
    return createStringError(formatv(
        "{0} is not an {1} isa: bit 0 is clear, so it would be a class's "
        "address, but it has bits outside ISA_MASK, {2}",
        hexWord(Word), Given->Name, hexWord(Given->classField().mask())));

  DecodedIsa Isa;
  Isa.Word = Word;
  if (std::string Tagged = describeTaggedPointer(Word); !Tagged.empty()) {
    Isa.Is = DecodedIsa::Kind::TaggedPointer;
    Isa.Notes.push_back("It is " + Tagged + ".");
  } else if (Word == 0) {
    Isa.Notes.emplace_back("No live object has Nil for its class.");
  } else if (Word & ~guessLayout(0).classField().mask()) {
    Isa.Notes.emplace_back("No class can be at this address, so the word is "
                           "probably not the first of a live object.");
  }
  return Isa;
}

static CountReading readCount(const DecodedIsa &Isa, unsigned Version) {
  auto Field = [&](StringRef Name) {
    return Isa.Layout->find(Name)->in(Isa.Word);
  };
  bool HasSideTable = Field("has_sidetable_rc");
  if (Version == 781)
    return {Version, Field("extra_rc") + 1, HasSideTable, Field("unused") != 0};
  return {Version, Field("extra_rc"), HasSideTable,
          Field("extra_rc") == 0 && !HasSideTable};
}

Expected<DecodedIsa> decodeIsa(uint64_t Word, std::optional<StringRef> Layout,
                               std::optional<StringRef> Version) {
  const IsaLayout *Given = nullptr;
  for (const IsaLayout &Each : Layouts)
    if (Layout == Each.Name)
      Given = &Each;
  if (Layout && !Given)
    return createStringError("--layout is x86_64, arm64 or arm64e, not '" +
                             *Layout + "'");
  if (Version && Version != "781" && Version != "818")
    return createStringError("--objc4 is 781 or 818, not '" + *Version + "'");
  if (!(Word & 1))
    return decodeRaw(Word, Given);
  if (Given && !hasMagicOf(*Given, Word))
    return wrongMagic(*Given, Word);

  DecodedIsa Isa;
  Isa.Word = Word;
  Isa.Is = DecodedIsa::Kind::Nonpointer;
  Isa.Layout = Given ? Given : &guessLayout(Word);
  Isa.LayoutIsGuessed = !Given;

  bool IsIn781 = Isa.Layout->find("unused");
  if (Version == "781" && !IsIn781)
    return createStringError(
        Twine(
            Given
                ? ""
                : "the word has the magic of neither x86_64 nor arm64, and ") +
        "the arm64e layout has no deallocating bit, so objc4-781 cannot read "
        "it");
  if (Version != "781")
    Isa.Readings.push_back(readCount(Isa, 818));
  if (Version != "818" && IsIn781)
    Isa.Readings.push_back(readCount(Isa, 781));

  if (Isa.Layout->find("magic"))
    return Isa;
  Isa.Notes.emplace_back("Where pointers are signed, the top bits of the class "
                         "are its signature.");
  return Isa;
}

} // namespace objcrw::inspect
