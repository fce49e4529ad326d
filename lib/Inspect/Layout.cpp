#include "Inspect/Layout.h"
#include "Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace objcrw::inspect {
namespace {

/// An ivar, or padding if `Variable` is null.
struct Slot {
  uint64_t OffsetBits = 0;
  uint64_t SizeBits = 0;
  const Ivar *Variable = nullptr;
  const Class *Owner = nullptr;
};

} // namespace

/// Every bit of an instance, in order. Padding is split at byte boundaries, so
/// that all but the odd bits can be given in bytes.
static std::vector<Slot> slotsOf(const Class &C) {
  std::vector<Slot> Slots;
  auto Pad = [&](uint64_t From, uint64_t To) {
    for (uint64_t End : {std::min(alignTo(From, 8), To), alignDown(To, 8), To})
      if (From < End) {
        Slots.push_back({From, End - From});
        From = End;
      }
  };
  for (const Class *Owner : C.ancestry())
    for (const Ivar &Variable : Owner->Own.Ivars) {
      Pad(Variable.OffsetBits - Variable.PaddingBits, Variable.OffsetBits);
      Slots.push_back(
          {Variable.OffsetBits, Variable.SizeBits, &Variable, Owner});
    }
  Pad(C.UsedBits, 8 * C.InstanceSize);
  return Slots;
}

static std::vector<std::string> unseenImplementations(const Class &C) {
  std::vector<std::string> Names;
  for (const Class *Each : C.ancestry())
    if (Each->mayHideIvars())
      Names.push_back(Each->Name);
  return Names;
}

static Row rowOf(const Slot &S) {
  bool InBits = S.Variable ? S.Variable->IsBitField : S.SizeBits % 8 != 0;
  std::string Offset = utostr(S.OffsetBits / 8);
  if (InBits)
    Offset += "." + utostr(S.OffsetBits % 8);
  std::string Size =
      InBits ? counted(S.SizeBits, "bit") : utostr(S.SizeBits / 8);
  if (!S.Variable)
    return {{Offset, Faint}, {Size, Faint}, {"(padding)", Faint}};
  return {Offset,
          Size,
          {S.Variable->Name, Colour::GREEN},
          S.Variable->Type,
          {S.Owner->Name, Colour::CYAN},
          {S.Variable->Ownership.str(), Colour::MAGENTA}};
}

void printLayout(const Class &C, raw_ostream &OS) {
  ListSeparator Colon(" : ");
  for (const Class *Each = &C; Each; Each = Each->Superclass)
    OS << Colon << Cell(Each->Name, Colour::CYAN);
  OS << '\n';

  std::vector<Row> Rows(1);
  for (const char *Heading :
       {"offset", "size", "ivar", "type", "class", "ownership"})
    Rows[0].emplace_back(Heading, Faint);
  for (const Slot &S : slotsOf(C))
    Rows.push_back(rowOf(S));
  printTable(Rows, "rrllll", OS);

  OS << '\n';
  printTable(
      {{{"class_getInstanceSize"},
        utostr(C.InstanceSize),
        {"(the ivars end at " + utostr(C.Own.InstanceEnd) + ")", Faint}},
       {{"malloc_size"},
        utostr(C.MallocSize),
        {"(" + counted(C.MallocSize - C.InstanceSize, "byte") + " to spare)",
         Faint}}},
      "lrl", OS);

  if (std::vector<std::string> Unseen = unseenImplementations(C);
      !Unseen.empty())
    OS << "\n  "
       << Cell("These are lower bounds: the @implementation of " +
                   join(Unseen, ", ") +
                   " may add ivars.\n  Name its file as well to count them.",
               Colour::YELLOW)
       << '\n';
}

static json::Object extentToJSON(uint64_t OffsetBits, uint64_t SizeBits,
                                 bool InBits) {
  json::Object Extent{{"offset", OffsetBits / 8},
                      {"size", divideCeil(OffsetBits % 8 + SizeBits, 8)}};
  if (InBits) {
    Extent["bit_offset"] = OffsetBits % 8;
    Extent["bit_width"] = SizeBits;
  }
  return Extent;
}

json::Value ivarToJSON(const Ivar &Variable, const Class &Owner) {
  json::Object Result =
      extentToJSON(Variable.OffsetBits, Variable.SizeBits, Variable.IsBitField);
  Result["name"] = Variable.Name;
  Result["type"] = Variable.Type;
  Result["class"] = Owner.Name;
  Result["ownership"] =
      Variable.Ownership.empty() ? json::Value(nullptr) : Variable.Ownership;
  return Result;
}

json::Value layoutToJSON(const Class &C) {
  json::Array Ivars, Padding;
  for (const Slot &S : slotsOf(C)) {
    if (S.Variable)
      Ivars.push_back(ivarToJSON(*S.Variable, *S.Owner));
    else
      Padding.push_back(extentToJSON(S.OffsetBits, S.SizeBits, S.SizeBits % 8));
  }
  return json::Object{
      {"name", C.Name},
      {"superclass", C.Superclass ? json::Value(C.SuperclassName) : nullptr},
      {"ivars", std::move(Ivars)},
      {"padding", std::move(Padding)},
      {"instance_size", C.InstanceSize},
      {"malloc_size", C.MallocSize},
      {"unseen_implementations", unseenImplementations(C)}};
}

} // namespace objcrw::inspect
