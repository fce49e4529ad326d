#include "Lower/Symbols/Strings.h"
#include "Lower/Symbols/SymbolTable.h"
#include "Lower/Symbols/Symbols.h"
#include "Source/Printer.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/UnicodeCharRanges.h"

namespace objcrw {

/// The letters of the scripts that every C++ compiler takes in a name.
static bool isLetterOrDigit(llvm::UTF32 Code) {
  constexpr llvm::sys::UnicodeCharRange Scripts[] = {
      {'0', '9'},       {'A', 'Z'},       {'a', 'z'},       {0x0410, 0x044F},
      {0x3041, 0x3096}, {0x30A1, 0x30FA}, {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3}};
  return llvm::sys::UnicodeCharSet(Scripts).contains(Code);
}

/// What a text with no letter or digit is called.
static StringRef nameForSigns(StringRef Text) {
  constexpr std::pair<StringRef, StringRef> Known[] = {
      {"%", "format"}, {",", "comma"}, {".", "dot"},        {":", "colon"},
      {"/", "slash"},  {"-", "dash"},  {"_", "underscore"}, {"\n", "newline"}};
  for (auto [Sign, Name] : Known)
    if (Text.contains(Sign))
      return Name;
  return Text.empty() ? "empty" : Text.trim().empty() ? "space" : "signs";
}

/// `STR_Hello_world`: the first few words of the text.
static std::string nameForString(StringRef Text) {
  constexpr size_t Enough = 20, TooLong = 32;
  std::string Name = "STR";
  bool InWord = false;
  for (const llvm::UTF8 *Next = Text.bytes_begin(); Next != Text.bytes_end();) {
    const llvm::UTF8 *Start = Next;
    llvm::UTF32 Code = 0;
    if (llvm::convertUTF8Sequence(&Next, Text.bytes_end(), &Code,
                                  llvm::strictConversion) != llvm::conversionOK)
      Next = Start + 1;
    bool Begins = !std::exchange(InWord, isLetterOrDigit(Code));
    if (!InWord)
      continue;
    if (Name.size() >= (Begins ? Enough : TooLong))
      break;
    Name.append(Begins, '_').append(Start, Next);
  }
  return Name == "STR" ? "STR_" + nameForSigns(Text).str() : Name;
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
