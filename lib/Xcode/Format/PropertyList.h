// The format of project.pbxproj: a property list as Xcode writes it, or in XML
// as other tools do.

#ifndef OBJCREWRITE_XCODE_FORMAT_PROPERTYLIST_H
#define OBJCREWRITE_XCODE_FORMAT_PROPERTYLIST_H

#include "Driver/Support/Tool.h"

namespace objcrw::xcode {

/// A string, a list or a dictionary. What is absent reads as empty.
struct Property {
  /// Takes time in proportion to the dictionary's size.
  const Property &operator[](llvm::StringRef Wanted) const;
  /// The strings of a list, or this string alone.
  Words strings() const;

  /// Its key, if it is in a dictionary.
  std::string Key;
  std::string Text;
  std::vector<Property> Items;
  unsigned Line = 0;
};

llvm::Expected<Property> readPropertyList(llvm::StringRef Path);

} // namespace objcrw::xcode

#endif
