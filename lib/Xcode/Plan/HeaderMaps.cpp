#include "Xcode/Plan/HeaderMaps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"
#include <array>
#include <set>

using namespace llvm;

namespace objcrw::xcode {

void HeaderMap::add(const Twine &Name, StringRef Path) {
  std::string Spelled = Name.str();
  Entries.try_emplace(StringRef(Spelled).lower(), Spelled, Path);
}

// The format is in Clang's Lex/HeaderMapTypes.h.
std::string HeaderMap::encode() const {
  struct Header {
    uint32_t Magic = 'h' << 24 | 'm' << 16 | 'a' << 8 | 'p';
    uint16_t Version = 1, Reserved = 0;
    uint32_t StringsOffset, EntryCount, BucketCount, MaxValueLength = 0;
  } Top;
  /// The offsets of the name, and of the two halves of the path.
  using Bucket = std::array<uint32_t, 3>;
  std::vector<Bucket> Buckets(NextPowerOf2(2 * Entries.size()));
  size_t Mask = Buckets.size() - 1;

  std::string Strings(1, '\0');
  auto Store = [&](StringRef Text) {
    uint32_t Offset = Strings.size();
    (Strings += Text) += '\0';
    return Offset;
  };
  std::multimap<size_t, Bucket> ByHash;
  for (const auto &[Lower, Entry] : Entries) {
    unsigned Hash = 0;
    for (char Byte : Lower)
      Hash += Byte * 13;
    ByHash.emplace(Hash & Mask,
                   Bucket{Store(Entry.first), Store(""), Store(Entry.second)});
    Top.MaxValueLength =
        std::max<uint32_t>(Top.MaxValueLength, Entry.second.size());
  }
  // Similar names collide. In this order no bucket is probed twice.
  size_t Next = 0;
  for (const auto &[Hash, Filled] : ByHash) {
    for (Next = std::max(Next, Hash); Buckets[Next & Mask][0] != 0;)
      ++Next;
    Buckets[Next & Mask] = Filled;
  }

  size_t TableSize = Buckets.size() * sizeof(Bucket);
  Top.StringsOffset = sizeof Top + TableSize;
  Top.EntryCount = Entries.size();
  Top.BucketCount = Buckets.size();
  return (StringRef(reinterpret_cast<const char *>(&Top), sizeof Top) +
          StringRef(reinterpret_cast<const char *>(Buckets.data()), TableSize) +
          Strings)
      .str();
}

HeaderMaps::HeaderMaps(const Node &User) {
  const Project &Owner = *User.Source.Owner;
  std::vector<const Node *> Near = User.allDependencies();
  Near.insert(Near.begin(), &User);
  // Another project's headers are found in its products.
  for (const Node *Each : Near) {
    if (Each->Source.Owner != &Owner)
      continue;
    std::string Product = Each->Values.text("PRODUCT_NAME");
    for (const File *Header : Each->files(Phase::Kind::Headers)) {
      std::string Path = Each->locate(*Header);
      Quoted.add(Header->name(), Path);
      Angled.add(Product + "/" + Header->name(), Path);
      if (Each == &User)
        Angled.add(Header->name(), Path);
    }
  }
  for (const Target &Other : Owner.Targets)
    for (const File *Header : Other.files(Phase::Kind::Headers))
      if (Header->Header != File::Role::Project && Header->Tree.empty())
        Angled.add(Other.productName() + "/" + Header->name(), Header->Path);

  // Targets without a headers phase often have headers of the same name, each
  // beside its source.
  std::set<StringRef> Folders;
  for (const File *Each : User.Sources)
    Folders.insert(sys::path::parent_path(Each->Path));
  bool IsAngledToo = User.Values.isOn("ALWAYS_SEARCH_USER_PATHS");
  for (bool IsBeside : {true, false}) {
    for (const std::string &Path : Owner.Headers) {
      if (Folders.contains(sys::path::parent_path(Path)) != IsBeside)
        continue;
      Quoted.add(sys::path::filename(Path), Path);
      if (IsAngledToo)
        Angled.add(sys::path::filename(Path), Path);
    }
  }
}

} // namespace objcrw::xcode
