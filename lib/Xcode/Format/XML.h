// XML as a tree: schemes, workspaces, property lists and test results.

#ifndef OBJCREWRITE_XCODE_FORMAT_XML_H
#define OBJCREWRITE_XCODE_FORMAT_XML_H

#include "Driver/Support/Tool.h"

namespace objcrw::xcode {

struct Element {
  /// Empty if there is none.
  llvm::StringRef attribute(llvm::StringRef Wanted) const;
  /// The first of that name, or an empty element.
  const Element &child(llvm::StringRef Wanted) const;

  std::string Name;
  std::string Text = {};
  std::vector<std::pair<std::string, std::string>> Attributes = {};
  std::vector<Element> Children = {};
  unsigned Line = 0;
};

/// `Path` is for messages.
llvm::Expected<Element> parseXML(llvm::StringRef Text, llvm::StringRef Path);
llvm::Expected<Element> readXML(llvm::StringRef Path);

/// A whole document. Only an element without children keeps its text.
std::string printXML(const Element &Root);

} // namespace objcrw::xcode

#endif
