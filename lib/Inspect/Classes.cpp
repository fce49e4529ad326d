#include "Inspect/Classes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace objcrw::inspect {

bool Class::mayHideIvars() const {
  return !Parts.front().IsImplemented && Name != "NSObject";
}

std::vector<const Class *> Class::ancestry() const {
  return withSuperclasses(this);
}

std::vector<const Class *> withSuperclasses(ArrayRef<const Class *> Classes) {
  SetVector<const Class *, std::vector<const Class *>> Ordered;
  for (const Class *C : Classes) {
    SmallVector<const Class *> New;
    for (; C && !Ordered.contains(C); C = C->Superclass)
      New.push_back(C);
    Ordered.insert(New.rbegin(), New.rend());
  }
  return Ordered.takeVector();
}

void ClassSet::merge(Class Read) {
  Class *&Known = ByName[Read.Name];
  if (!Known) {
    Known = &Classes.emplace_back(std::move(Read));
    return;
  }
  for (Members &New : Read.Parts) {
    auto Old = find_if(Known->Parts, [&](const Members &Part) {
      return Part.Category == New.Category;
    });
    if (Old != Known->Parts.end() && (Old->IsImplemented || !New.IsImplemented))
      continue;
    if (New.Category.empty()) {
      *Old = std::move(New);
      Known->SuperclassName = Read.SuperclassName;
      Known->Own = Read.Own;
      continue;
    }
    if (Old != Known->Parts.end())
      Known->Parts.erase(Old);
    Known->Parts.push_back(std::move(New));
  }
}

void ClassSet::place(Class &C) {
  constexpr uint64_t AllocationQuantum = 16;
  Storage &Own = C.Own;
  uint64_t Slide = 0;
  if (C.Superclass) {
    const Storage &Inherited = C.Superclass->Own;
    if (Own.InstanceStart < Inherited.InstanceEnd)
      Slide = alignTo(Inherited.InstanceEnd - Own.InstanceStart,
                      std::max(WordSize, Own.IvarAlignment));
    Own.IvarAlignment = std::max(Own.IvarAlignment, Inherited.IvarAlignment);
    C.UsedBits = C.Superclass->UsedBits;
  }
  Own.InstanceStart += Slide;
  Own.InstanceEnd += Slide;
  for (Ivar &Variable : Own.Ivars) {
    Variable.OffsetBits += 8 * Slide;
    Variable.PaddingBits =
        Variable.OffsetBits - std::min(Variable.OffsetBits, C.UsedBits);
    C.UsedBits = Variable.OffsetBits + Variable.SizeBits;
  }
  C.InstanceSize = alignTo(Own.InstanceEnd, WordSize);
  C.MallocSize = alignTo(std::max<uint64_t>(C.InstanceSize, 1),
                         std::max(AllocationQuantum, Own.IvarAlignment));
}

Error ClassSet::link() {
  for (Class &C : Classes)
    C.Superclass = ByName.lookup(C.SuperclassName);
  for (Class &C : Classes) {
    SetVector<Class *> Unplaced;
    for (Class *Each = &C; Each && !Each->MallocSize;
         Each = ByName.lookup(Each->SuperclassName))
      if (!Unplaced.insert(Each))
        return createStringError("between them, the files make '" + Each->Name +
                                 "' its own superclass");
    for (Class *Each : reverse(Unplaced))
      place(*Each);
  }
  return Error::success();
}

std::vector<const Class *> ClassSet::usersClasses() const {
  std::vector<const Class *> Found;
  for (const Class &C : Classes)
    if (any_of(C.Parts, [](const Members &Part) { return Part.IsUsers; }))
      Found.push_back(&C);
  return Found;
}

Expected<const Class &> ClassSet::find(StringRef Name) const {
  if (const Class *Found = ByName.lookup(Name))
    return *Found;
  constexpr size_t MostListed = 12;
  SmallVector<StringRef> Names;
  for (const Class *C : usersClasses())
    Names.push_back(C->Name);
  if (Names.size() > MostListed) {
    Names.truncate(MostListed);
    Names.push_back("...");
  }
  return createStringError("there is no @interface for '" + Name + "'" +
                           (Names.empty() ? "" : "; the classes are ") +
                           join(Names, ", "));
}

} // namespace objcrw::inspect
