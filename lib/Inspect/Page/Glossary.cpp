#include "Glossary.h"
#include "PageAssets.inc"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace objcrw::inspect {

using Entry = std::pair<GlobPattern, StringRef>;

static std::vector<Entry> readEntries() {
  constexpr size_t MostAlternatives = 32;
  std::vector<Entry> Entries;
  for (StringRef Line : split(GlossaryText, '\n')) {
    auto [Pattern, Meaning] = Line.split(' ');
    if (!Line.empty() && !Line.starts_with("#"))
      Entries.emplace_back(
          cantFail(GlobPattern::create(Pattern, MostAlternatives)),
          Meaning.ltrim());
  }
  return Entries;
}

StringRef explainName(StringRef Name) {
  static const std::vector<Entry> Entries = readEntries();
  for (const auto &[Pattern, Meaning] : Entries)
    if (Pattern.match(Name))
      return Meaning;
  auto [Stem, Number] = Name.rsplit('_');
  return !Number.empty() && all_of(Number, isDigit) ? explainName(Stem) : "";
}

} // namespace objcrw::inspect
