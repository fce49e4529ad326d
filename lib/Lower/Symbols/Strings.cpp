#include "Lower/Symbols/Strings.h"
#include "Lower/Symbols/SymbolTable.h"
#include "Lower/Symbols/Symbols.h"
#include "Source/Printer.h"

namespace objcrw {

/// `STR_Hello_world`: the first few words of the text.
static std::string nameForString(StringRef Text) {
  constexpr size_t Enough = 20, TooLong = 32;
  std::string Name = "STR";
  while (Name.size() < Enough) {
    Text = Text.drop_until(llvm::isAlnum);
    StringRef Word = Text.take_while(llvm::isAlnum);
    if (Word.empty())
      break;
    Name += "_" + Word.str();
    Text = Text.drop_front(Word.size());
  }
  return Name.substr(0, TooLong);
}

static std::string constantStringClass(Lowering &L) {
  std::string Name = L.AST.getLangOpts().ObjCConstantStringClass;
  if (Name.empty())
    Name = "NSConstantString";
  for (const Decl *D :
       L.AST.getTranslationUnitDecl()->lookup(&L.AST.Idents.get(Name)))
    if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D))
      return classSymbol(L, Class);
  std::string Symbol = "OBJC_CLASS_$_" + Name;
  L.Offered.add("The class of constant strings.", Symbol,
                "extern \"C\" _class_t " + Symbol + ";");
  return Symbol;
}

std::string stringObject(Lowering &L, StringRef Bytes) {
  std::string &Name = L.Notes.Symbols.ConstantStrings[Bytes];
  if (Name.empty()) {
    Name = L.Naming.fresh(nameForString(Bytes));
    L.Offered.add("Constant strings.", Name,
                  "static __NSConstantStringImpl " + Name + " = {&" +
                      constantStringClass(L) + ", " + stringLiteral(Bytes) +
                      ", " + std::to_string(Bytes.size()) + "};");
  }
  return Name;
}

} // namespace objcrw
