// The ways in which debuggers print one word:
//
//   (long) $0 = 8303516107940365
//   $1 = (Class) 0x100002208 <OBJC_CLASS_$_Person>
//   0x600000004010: 0x001d80010000220d 0x0000000000000012
//   0x600000004010: 0d 22 00 00 01 80 1d 00 12 00  ."........

#include "Inspect/Isa.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace objcrw::inspect {

/// Takes the prefix off, if there is one.
static unsigned takeRadix(StringRef &Digits) {
  constexpr size_t HexDigits = 16, MostDecimalDigits = 20;
  auto AllAmong = [&](StringRef Set) { return Digits.ltrim(Set).empty(); };
  if (Digits.consume_front_insensitive("0x"))
    return 16;
  if (Digits.size() != HexDigits && Digits.consume_front("0b"))
    return 2;
  // gdb's `p/t` has no prefix.
  if (Digits.size() > MostDecimalDigits && AllAmong("01"))
    return 2;
  return AllAmong("0123456789") && !Digits.starts_with("0") ? 10 : 16;
}

static Expected<uint64_t> parseNumber(StringRef Written) {
  std::string Plain = Written.str();
  std::erase_if(Plain, [](char C) { return StringRef("_'`").contains(C); });
  StringRef Digits = Plain;
  bool IsNegative = Digits.consume_front("-");
  unsigned Radix = takeRadix(Digits);
  APInt Value;
  if (Digits.getAsInteger(Radix, Value))
    return createStringError("'" + Written +
                             "' is not a word such as 0x001d80010000220d");
  if (!Value.isIntN(64) || (IsNegative && Value.ugt(uint64_t{1} << 63)))
    return createStringError("'" + Written + "' does not fit in 64 bits");
  return IsNegative ? -Value.getZExtValue() : Value.getZExtValue();
}

/// The first word of memory that is shown in units of 1, 2 or 4 bytes.
static std::optional<uint64_t> joinUnits(ArrayRef<StringRef> Units) {
  uint64_t Word = 0;
  unsigned Bits = 0;
  for (StringRef Unit : Units) {
    bool HasPrefix = Unit.consume_front("0x");
    bool IsNarrow = Unit.size() == 2 ||
                    (HasPrefix && (Unit.size() == 4 || Unit.size() == 8));
    uint64_t Value = 0;
    if (!IsNarrow || Unit.getAsInteger(16, Value))
      break;
    Word |= Value << Bits;
    Bits += 4 * Unit.size();
    if (Bits >= 64)
      return Word;
  }
  return std::nullopt;
}

Expected<uint64_t> parseWord(StringRef Printed) {
  StringRef Line = Printed.trim().split('\n').first;
  size_t Label = Line.find_last_of("=:");
  bool IsMemory = Label != StringRef::npos && Line[Label] == ':';
  StringRef Value = Line.substr(Label + 1).trim(" \t\r{},;");
  if (Value.starts_with("("))
    Value = Value.split(')').second;

  SmallVector<StringRef> Parts;
  SplitString(Value, Parts);
  if (Parts.empty())
    return createStringError("there is no word in '" + Printed + "'");
  if (std::optional<uint64_t> Word = joinUnits(Parts))
    return *Word;
  if (!IsMemory && Parts.size() > 1 && isDigit(Parts[1].front()))
    return createStringError("'" + Printed + "' is more than one word");
  return parseNumber(Parts.front());
}

} // namespace objcrw::inspect
