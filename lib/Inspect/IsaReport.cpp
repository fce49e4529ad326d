// A decoded isa as text and as JSON.

#include "Inspect/Isa.h"
#include "Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace objcrw::inspect {
namespace {

/// Shifting right, left and right again drops the bits around the class.
struct Shifts {
  explicit Shifts(const DecodedIsa &Isa) {
    const IsaField &Field = Isa.Layout->classField();
    Amounts = {Field.Low, 64 - Field.Width, 63 - Field.high()};
    Results[0] = Isa.Word >> Amounts[0];
    Results[1] = Results[0] << Amounts[1];
    Results[2] = Results[1] >> Amounts[2];
  }
  std::string operation(unsigned Step) const {
    return (Step == 1 ? "<< " : ">> ") + utostr(Amounts[Step]);
  }

  std::array<unsigned, 3> Amounts;
  std::array<uint64_t, 3> Results;
};

/// A line of a drawing, one cell for each column of the terminal.
struct Line {
  void put(size_t Column, StringRef Glyph, Colour Ink) {
    Cells.resize(std::max(Cells.size(), Column + 1), Cell(" "));
    Cells[Column] = {Glyph.str(), Ink};
  }
  void write(size_t Column, StringRef ASCII, Colour Ink) {
    for (size_t I = 0; I < ASCII.size(); ++I)
      put(Column + I, ASCII.substr(I, 1), Ink);
  }

  std::vector<Cell> Cells;
};

} // namespace

static bool isReadBy(const DecodedIsa &Isa, unsigned Version) {
  return any_of(Isa.Readings, [&](const CountReading &Reading) {
    return Reading.Version == Version;
  });
}

static StringRef nameOf(const IsaField &Field, const DecodedIsa &Isa) {
  return Field.Name == "unused" && !isReadBy(Isa, 818) ? "deallocating"
                                                       : Field.Name;
}

static Colour colourOf(const IsaField &Field) {
  if (Field.Name.starts_with("shiftcls"))
    return Colour::GREEN;
  if (Field.Name.ends_with("_rc"))
    return Colour::MAGENTA;
  return Field.Name == "magic" ? Colour::BLUE : Colour::CYAN;
}

static std::string meaningOf(const IsaField &Field, const DecodedIsa &Isa) {
  StringRef Name = nameOf(Field, Isa);
  bool IsSet = Field.in(Isa.Word);
  bool In781 = isReadBy(Isa, 781), In818 = isReadBy(Isa, 818);
  if (Name == "nonpointer")
    return "the word holds more than the class";
  if (Name == "has_assoc")
    return IsSet ? "has had associated objects"
                 : "never had associated objects";
  if (Name == "has_cxx_dtor")
    return IsSet ? "dealloc runs .cxx_destruct" : "no ivars to destroy";
  if (Name == "magic")
    return "a constant that marks an isa";
  if (Name == "weakly_referenced")
    return IsSet ? "has been weakly referenced" : "never weakly referenced";
  if (Name == "deallocating")
    return IsSet ? "dealloc has begun" : "dealloc has not begun";
  if (Name == "unused")
    return In781 ? "818: nothing; 781: deallocating" : "nothing";
  if (Name == "has_sidetable_rc")
    return IsSet ? "the side table has more of the count"
                 : "the whole count is here";
  if (Name == "extra_rc")
    return In781 && In818 ? "818: the count; 781: the count minus 1"
           : In781        ? "the retain count minus 1"
                          : "the retain count";
  return "the class's address >> 3";
}

static std::string describe(const CountReading &Reading) {
  if (Reading.IsDeallocating)
    return Reading.Version == 818
               ? "0: deallocating"
               : utostr(Reading.Count) + ", but deallocating";
  return utostr(Reading.Count) +
         (Reading.HasSideTable ? ", plus what the side table holds" : "");
}

/// The bits from 63 down, under their numbers, with a line to each field's
/// name.
static void drawBits(const DecodedIsa &Isa, raw_ostream &OS) {
  ArrayRef<IsaField> Fields = Isa.Layout->Fields;
  const size_t ClassIndex = &Isa.Layout->classField() - Fields.data();
  std::vector<Line> Lines(2 + std::max(ClassIndex, Fields.size() - ClassIndex));
  size_t Column = 2;
  for (size_t Index = Fields.size(); Index-- > 0;) {
    const IsaField &Field = Fields[Index];
    Colour Ink = colourOf(Field);
    if (Field.Width > 1) {
      std::string Low = utostr(Field.Low);
      Lines[0].write(Column, utostr(Field.high()), Faint);
      Lines[0].write(Column + Field.Width - Low.size(), Low, Faint);
    } else if (Field.Low < 10) {
      Lines[0].write(Column, utostr(Field.Low), Faint);
    }
    for (unsigned I = 0; I < Field.Width; ++I)
      Lines[1].put(Column + I, Isa.Word >> (Field.high() - I) & 1 ? "1" : "0",
                   Ink);

    // Names lean towards the class field, under which there is room.
    bool LeansLeft = Index < ClassIndex;
    size_t Depth =
        2 + (LeansLeft ? ClassIndex - 1 - Index : Index - ClassIndex);
    for (size_t Above = 2; Above < Depth; ++Above)
      Lines[Above].put(Column, "│", Ink);
    StringRef Name = nameOf(Field, Isa);
    Lines[Depth].put(Column, LeansLeft ? "┘" : "└", Ink);
    Lines[Depth].write(LeansLeft ? Column - 1 - Name.size() : Column + 2, Name,
                       Ink);
    Column += Field.Width + 1;
  }
  for (const Line &Each : Lines) {
    for (const Cell &C : Each.Cells)
      OS << C;
    OS << '\n';
  }
}

static void printFields(const DecodedIsa &Isa, raw_ostream &OS) {
  std::vector<Row> Rows = {{{"bits", Faint},
                            {"field", Faint},
                            {"value", Faint},
                            {"meaning", Faint}}};
  for (const IsaField &Field : Isa.Layout->Fields) {
    uint64_t Value = Field.in(Isa.Word);
    bool IsNumber = Field.Width == 1 || Field.Name == "extra_rc";
    Rows.push_back({utostr(Field.Low) +
                        (Field.Width > 1 ? "-" + utostr(Field.high()) : ""),
                    {nameOf(Field, Isa).str(), colourOf(Field)},
                    IsNumber ? utostr(Value) : hex(Value),
                    meaningOf(Field, Isa)});
  }
  printTable(Rows, "rlrl", OS);
}

static void printNonpointer(const DecodedIsa &Isa, raw_ostream &OS) {
  OS << " is a nonpointer isa in the " << Isa.Layout->Name << " layout";
  if (Isa.LayoutIsGuessed)
    OS << (Isa.Layout->find("magic") ? " (guessed from its magic)"
                                     : " (guessed: no other's magic fits)");
  OS << ".\n\n";
  drawBits(Isa, OS);
  OS << '\n';
  printFields(Isa, OS);

  OS << "\nclass " << Cell(hex(Isa.classAddress()), Colour::GREEN) << '\n';
  std::vector<Row> Rows = {{{"by ISA_MASK"},
                            "& " + hexWord(Isa.Layout->classField().mask()),
                            "= " + hexWord(Isa.classAddress())}};
  Shifts Shifted(Isa);
  for (auto [Step, Result] : enumerate(Shifted.Results))
    Rows.push_back({{Step ? "" : "by shifts"},
                    Shifted.operation(Step),
                    "= " + hexWord(Result)});
  printTable(Rows, "lll", OS);

  OS << "\nretain count\n";
  for (const CountReading &Reading : Isa.Readings)
    OS << "  objc4-" << Reading.Version << "    "
       << Cell(describe(Reading), Colour::MAGENTA) << '\n';
}

void printIsa(const DecodedIsa &Isa, raw_ostream &OS) {
  OS << hexWord(Isa.Word);
  switch (Isa.Is) {
  case DecodedIsa::Kind::Nonpointer:
    printNonpointer(Isa, OS);
    break;
  case DecodedIsa::Kind::Raw:
    OS << " is a raw isa: nonpointer is 0, so the whole word is the "
          "class.\n\nclass "
       << Cell(hex(Isa.Word), Colour::GREEN)
       << "\n\nretain count\n  all in the side table; classes have none\n";
    break;
  case DecodedIsa::Kind::TaggedPointer:
    OS << " is a tagged pointer: it holds its value itself, and has no isa.\n";
    break;
  }
  if (!Isa.Notes.empty())
    OS << '\n' << join(Isa.Notes, "\n") << '\n';
}

json::Value isaToJSON(const DecodedIsa &Isa) {
  // Words are strings, because most readers of JSON keep only 53 bits.
  json::Object Result{{"word", hexWord(Isa.Word)}, {"notes", Isa.Notes}};
  if (Isa.Is == DecodedIsa::Kind::TaggedPointer) {
    Result["kind"] = "tagged pointer";
    return Result;
  }
  Result["kind"] = Isa.Layout ? "nonpointer" : "raw";
  Result["class"] = hex(Isa.classAddress());
  if (!Isa.Layout)
    return Result;

  json::Array Fields, Readings;
  for (const IsaField &Field : Isa.Layout->Fields)
    Fields.push_back(json::Object{{"name", nameOf(Field, Isa)},
                                  {"bit", Field.Low},
                                  {"width", Field.Width},
                                  {"value", Field.in(Isa.Word)},
                                  {"meaning", meaningOf(Field, Isa)}});
  for (const CountReading &Reading : Isa.Readings)
    Readings.push_back(json::Object{{"objc4", Reading.Version},
                                    {"retain_count", Reading.Count},
                                    {"plus_side_table", Reading.HasSideTable},
                                    {"deallocating", Reading.IsDeallocating}});
  Result["layout"] = Isa.Layout->Name;
  Result["guessed"] = Isa.LayoutIsGuessed;
  Result["isa_mask"] = hexWord(Isa.Layout->classField().mask());
  Result["shifts"] = json::Array(Shifts(Isa).Amounts);
  Result["fields"] = std::move(Fields);
  Result["readings"] = std::move(Readings);
  return Result;
}

} // namespace objcrw::inspect
