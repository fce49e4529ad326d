#include "Lower/ObjC/Tables.h"
#include "Lower/ObjC/Ivars.h"
#include "Lower/ObjC/Methods.h"
#include "Lower/Query/Encodings.h"
#include "Lower/Query/Metadata.h"
#include "Lower/Symbols/SymbolTable.h"
#include "Lower/Symbols/Symbols.h"
#include "Source/Printer.h"

namespace objcrw {

namespace {

/// A field's name and value.
using Field = std::pair<StringRef, std::string>;

class TableWriter {
public:
  explicit TableWriter(Lowering &L) : L(L) {}

  Rope run(ArrayRef<const ObjCImplDecl *> Implementations);

private:
  void writeClass(const ObjCImplementationDecl *D);
  std::string writeClassData(const ObjCImplementationDecl *D, bool IsMeta,
                             const std::string &Protocols);
  void writeExceptionType(const ObjCInterfaceDecl *Class);
  void writeCategory(const ObjCCategoryImplDecl *D);
  void writeProtocol(const ObjCProtocolDecl *D);

  // Each of these gives the list's address, or nothing if the list is empty.
  std::string writeMethods(const Twine &Name, const ObjCImplDecl *D,
                           bool OfClass);
  std::string writeIvars(const ObjCInterfaceDecl *Class);
  std::string writeProperties(const Twine &Owner, const ObjCContainerDecl *D,
                              const ObjCImplDecl *Implementation, bool OfClass);
  std::string writeProtocols(const Twine &Name, const ObjCContainerDecl *D);
  std::string writeList(StringRef List, StringRef Entry, const Twine &Name,
                        ArrayRef<Rope> Entries);

  void writeRecord(const Twine &Declarator, ArrayRef<Field> Fields);
  void writeSection(StringRef Section, StringRef Type, StringRef Name,
                    ArrayRef<Rope> Entries);
  void heading(const Twine &Title) {
    Out += "\n" + lineComment(Title.str()) + "\n";
  }
  std::string fresh(const Twine &Name) { return L.Naming.fresh(Name.str()); }

  Lowering &L;
  Rope Out;
  SmallVector<Rope> Classes, EagerClasses, Categories, EagerCategories;
};

} // namespace

static Rope entry(ArrayRef<Rope> Values) {
  return "{" + Rope::join(Values, ", ") + "}";
}

static Rope onePerLine(ArrayRef<Rope> Entries) {
  return braced(Rope::join(Entries, ",\n") + ",");
}

/// Empty for no bytes.
static std::string hexLiteral(StringRef Bytes) {
  std::string Escapes;
  for (char Byte : Bytes)
    Escapes += "\\x" + llvm::toHex(StringRef(&Byte, 1), /*LowerCase=*/true);
  return Bytes.empty() ? "" : '"' + Escapes + '"';
}

void TableWriter::writeRecord(const Twine &Declarator, ArrayRef<Field> Fields) {
  SmallVector<Rope> Lines;
  for (const auto &[Name, Value] : Fields)
    if (!Value.empty())
      Lines.push_back(("." + Name + " = " + Value).str());
  Out += Declarator.str() + " = " + onePerLine(Lines) + ";\n";
}

std::string TableWriter::writeList(StringRef List, StringRef Entry,
                                   const Twine &Wanted,
                                   ArrayRef<Rope> Entries) {
  if (Entries.empty())
    return {};
  std::string Name = fresh(Wanted);
  std::string Count = std::to_string(Entries.size());
  std::string EntrySize =
      Entry.empty() ? "" : ("sizeof(" + Entry + "), ").str();
  Out += ("static " + List + "<" + Count + "> " + Name + " = {" + EntrySize +
          Count + ", ")
             .str() +
         onePerLine(Entries) + "};\n";
  return "&" + Name;
}

std::string TableWriter::writeMethods(const Twine &Name, const ObjCImplDecl *D,
                                      bool OfClass) {
  SmallVector<Rope> Entries;
  auto Add = [&](StringRef Selector, StringRef Types, StringRef Function) {
    Entries.push_back(entry({stringLiteral(Selector), stringLiteral(Types),
                             "(void *)" + Function.str()}));
  };
  for (const ObjCMethodDecl *Method : listedMethods(D, OfClass))
    Add(Method->getSelector().getAsString(), encodingOf(Method),
        methodFunction(L, Method));

  if (const auto *Class = dyn_cast<ObjCImplementationDecl>(D);
      Class && !OfClass) {
    uint64_t Word = L.AST.getTypeSizeInChars(L.AST.VoidPtrTy).getQuantity();
    std::string Frame = (Twine(2 * Word) + "@0:" + Twine(Word)).str();
    auto AddStructor = [&](StringRef Selector, char Result) {
      Add(Selector, Result + Frame,
          structorFunction(L, Class->getClassInterface(), Selector));
    };
    if (!destroyedIvars(Class).empty())
      AddStructor(".cxx_destruct", 'v');
    if (!constructedIvars(Class).empty())
      AddStructor(".cxx_construct", '@');
  }
  return writeList("_method_list_t", "_objc_method", Name, Entries);
}

std::string TableWriter::writeIvars(const ObjCInterfaceDecl *Class) {
  SmallVector<Rope> Entries;
  for (const ObjCIvarDecl *Ivar : ivarsOf(Class)) {
    if (!Ivar->getIdentifier())
      continue;
    QualType T = Ivar->getType();
    std::string Encoding;
    L.AST.getObjCEncodingForType(T, Encoding, Ivar);
    Entries.push_back(entry(
        {"&" + ivarOffsetSymbol(L, Ivar), stringLiteral(Ivar->getName()),
         stringLiteral(Encoding),
         std::to_string(llvm::Log2_32(L.AST.getPreferredTypeAlign(T) / 8)),
         std::to_string(L.AST.getTypeSizeInChars(T).getQuantity())}));
  }
  return writeList("_ivar_list_t", "_ivar_t",
                   "_OBJC_$_INSTANCE_VARIABLES_" + Class->getName(), Entries);
}

std::string TableWriter::writeProperties(const Twine &Owner,
                                         const ObjCContainerDecl *D,
                                         const ObjCImplDecl *Implementation,
                                         bool OfClass) {
  SmallVector<Rope> Entries;
  for (const ObjCPropertyDecl *Property : listedProperties(D, OfClass))
    Entries.push_back(entry({stringLiteral(Property->getName()),
                             stringLiteral(L.AST.getObjCEncodingForPropertyDecl(
                                 Property, Implementation))}));
  return writeList(
      "_prop_list_t", "_prop_t",
      (OfClass ? "_OBJC_$_CLASS_PROP_LIST_" : "_OBJC_$_PROP_LIST_") + Owner,
      Entries);
}

std::string TableWriter::writeProtocols(const Twine &Name,
                                        const ObjCContainerDecl *D) {
  SmallVector<Rope> Entries;
  for (const ObjCProtocolDecl *Protocol : listedProtocols(D))
    Entries.push_back("&" + protocolSymbol(L, Protocol));
  return writeList("_protocol_list_t", "", Name, Entries);
}

std::string TableWriter::writeClassData(const ObjCImplementationDecl *D,
                                        bool IsMeta,
                                        const std::string &Protocols) {
  const ObjCInterfaceDecl *Class = D->getClassInterface();
  std::string Methods = writeMethods(
      (IsMeta ? "_OBJC_$_CLASS_METHODS_" : "_OBJC_$_INSTANCE_METHODS_") +
          Class->getName(),
      D, IsMeta);
  std::string Ivars = IsMeta ? "" : writeIvars(Class);
  std::string Properties = writeProperties(Class->getName(), Class, D, IsMeta);
  std::string Flags = llvm::join(classFlags(D, IsMeta), " | objc::");
  auto Size = [&](uint64_t OfInstance) {
    return IsMeta ? "sizeof(_class_t)" : std::to_string(OfInstance);
  };
  auto Layout = [&](Qualifiers::ObjCLifetime Ownership) {
    return IsMeta ? "" : hexLiteral(ivarLayout(Class, Ownership));
  };
  std::string Name =
      fresh((IsMeta ? "_OBJC_METACLASS_RO_$_" : "_OBJC_CLASS_RO_$_") +
            Class->getName());
  writeRecord("static struct _class_ro_t " + Name,
              {{"flags", Flags.empty() ? "" : "objc::" + Flags},
               {"instanceStart", Size(extentOf(Class).Start)},
               {"instanceSize", Size(extentOf(Class).End)},
               {"ivarLayout", Layout(Qualifiers::OCL_Strong)},
               {"name", stringLiteral(Class->getObjCRuntimeNameAsString())},
               {"baseMethods", Methods},
               {"baseProtocols", Protocols},
               {"ivars", Ivars},
               {"weakIvarLayout", Layout(Qualifiers::OCL_Weak)},
               {"baseProperties", Properties}});
  return "&" + Name;
}

void TableWriter::writeClass(const ObjCImplementationDecl *D) {
  const ObjCInterfaceDecl *Class = D->getClassInterface();
  const ObjCInterfaceDecl *Super = Class->getSuperClass();
  const ObjCInterfaceDecl *Root = Class;
  while (Root->getSuperClass())
    Root = Root->getSuperClass();
  std::string Symbol = classSymbol(L, Class);
  std::string Meta = classSymbol(L, Class, /*IsMeta=*/true);

  heading("The class " + Class->getName() + ", which describes its instances");
  std::string Protocols =
      writeProtocols("_OBJC_CLASS_PROTOCOLS_$_" + Class->getName(), Class);
  std::string Data = writeClassData(D, /*IsMeta=*/false, Protocols);
  writeRecord("struct _class_t " + Symbol,
              {{"isa", "&" + Meta},
               {"superclass", Super ? "&" + classSymbol(L, Super) : "nullptr"},
               {"ro", Data}});
  if (exportsExceptionType(Class))
    writeExceptionType(Class);

  heading("Its metaclass, which holds the class methods");
  Data = writeClassData(D, /*IsMeta=*/true, Protocols);
  writeRecord(
      "struct _class_t " + Meta,
      {{"isa", "&" + classSymbol(L, Root, /*IsMeta=*/true)},
       {"superclass",
        "&" + (Super ? classSymbol(L, Super, /*IsMeta=*/true) : Symbol)},
       {"ro", Data}});

  Classes.push_back("&" + Symbol);
  if (isNonLazy(D))
    EagerClasses.push_back(Classes.back());
}

void TableWriter::writeExceptionType(const ObjCInterfaceDecl *Class) {
  StringRef RuntimeName = Class->getObjCRuntimeNameAsString();
  std::string Name = fresh("OBJC_EHTYPE_$_" + Class->getName());
  writeRecord(visibilityOf(Class) + "struct _objc_typeinfo " + Name +
                  linkAs(Name, ("OBJC_EHTYPE_$_" + RuntimeName).str()),
              {{"name", stringLiteral(RuntimeName)},
               {"cls", "&" + classSymbol(L, Class)}});
}

void TableWriter::writeCategory(const ObjCCategoryImplDecl *D) {
  const ObjCInterfaceDecl *Class = D->getClassInterface();
  const ObjCCategoryDecl *Declared = D->getCategoryDecl();
  std::string Owner = (Class->getName() + "_$_" + D->getName()).str();
  heading("The category " + Class->getName() + " (" + D->getName() + ")");
  const Field Fields[] = {
      {"name", stringLiteral(D->getName())},
      {"cls", "&" + classSymbol(L, Class)},
      {"instanceMethods",
       writeMethods("_OBJC_$_CATEGORY_INSTANCE_METHODS_" + Owner, D, false)},
      {"classMethods",
       writeMethods("_OBJC_$_CATEGORY_CLASS_METHODS_" + Owner, D, true)},
      {"protocols",
       writeProtocols("_OBJC_CATEGORY_PROTOCOLS_$_" + Owner, Declared)},
      {"instanceProperties", writeProperties(Owner, Declared, D, false)},
      {"classProperties", writeProperties(Owner, Declared, D, true)}};
  std::string Name = fresh("_OBJC_$_CATEGORY_" + Owner);
  writeRecord("static struct _category_t " + Name, Fields);

  Categories.push_back("&" + Name);
  if (isNonLazy(D))
    EagerCategories.push_back(Categories.back());
}

void TableWriter::writeProtocol(const ObjCProtocolDecl *D) {
  StringRef Name = D->getName();
  heading("The protocol " + Name);
  SmallVector<Rope> ExtendedTypes;
  auto WriteMethods = [&](StringRef Kind, bool OfClass, bool Optional) {
    SmallVector<Rope> Entries;
    for (const ObjCMethodDecl *Method : D->methods()) {
      if (Method->isClassMethod() != OfClass ||
          Method->isOptional() != Optional)
        continue;
      Entries.push_back(
          entry({stringLiteral(Method->getSelector().getAsString()),
                 stringLiteral(encodingOf(Method))}));
      ExtendedTypes.push_back(
          stringLiteral(encodingOf(Method, /*Extended=*/true)));
    }
    return writeList("_method_list_t", "_objc_method",
                     "_OBJC_$_PROTOCOL_" + Kind + "_" + Name, Entries);
  };
  auto WriteExtendedTypes = [&]() -> std::string {
    if (ExtendedTypes.empty())
      return {};
    std::string Array = fresh("_OBJC_$_PROTOCOL_METHOD_TYPES_" + Name);
    Out += "static const char *" + Array + "[] = " + onePerLine(ExtendedTypes) +
           ";\n";
    return Array;
  };
  const Field Fields[] = {
      {"name", stringLiteral(D->getObjCRuntimeNameAsString())},
      {"protocols", writeProtocols("_OBJC_$_PROTOCOL_REFS_" + Name, D)},
      {"instanceMethods", WriteMethods("INSTANCE_METHODS", false, false)},
      {"classMethods", WriteMethods("CLASS_METHODS", true, false)},
      {"optionalInstanceMethods",
       WriteMethods("INSTANCE_METHODS_OPT", false, true)},
      {"optionalClassMethods", WriteMethods("CLASS_METHODS_OPT", true, true)},
      {"instanceProperties", writeProperties(Name, D, nullptr, false)},
      {"extendedMethodTypes", WriteExtendedTypes()},
      {"classProperties", writeProperties(Name, D, nullptr, true)}};
  writeRecord("struct _protocol_t " + protocolSymbol(L, D), Fields);
}

void TableWriter::writeSection(StringRef Section, StringRef Type,
                               StringRef Name, ArrayRef<Rope> Entries) {
  if (Entries.empty())
    return;
  Out += ("OBJC_LIST_IN(\"" + Section + "\") struct " + Type + " *" +
          fresh("L_OBJC_LABEL_" + Name + "_$") + "[] = ")
             .str() +
         (Entries.size() == 1 ? entry(Entries) : onePerLine(Entries)) + ";\n";
}

Rope TableWriter::run(ArrayRef<const ObjCImplDecl *> Implementations) {
  for (const ObjCImplDecl *D : Implementations) {
    if (const auto *Class = dyn_cast<ObjCImplementationDecl>(D))
      writeClass(Class);
    else
      writeCategory(cast<ObjCCategoryImplDecl>(D));
  }
  SmallVector<Rope> Protocols;
  // Writing a protocol asks for those that it adopts.
  while (Protocols.size() < L.Notes.Symbols.Protocols.size()) {
    const ObjCProtocolDecl *Next = L.Notes.Symbols.Protocols[Protocols.size()];
    writeProtocol(Next);
    Protocols.push_back("&" + protocolSymbol(L, Next));
  }
  if (Out.empty())
    return {};

  heading("The loader finds these lists by their sections.");
  writeSection("objc_classlist", "_class_t", "CLASS", Classes);
  writeSection("objc_nlclslist", "_class_t", "NONLAZY_CLASS", EagerClasses);
  writeSection("objc_catlist", "_category_t", "CATEGORY", Categories);
  writeSection("objc_nlcatlist", "_category_t", "NONLAZY_CATEGORY",
               EagerCategories);
  writeSection("objc_protolist", "_protocol_t", "PROTOCOL", Protocols);
  return Out;
}

Rope lowerTables(Lowering &L, ArrayRef<const ObjCImplDecl *> Implementations) {
  return TableWriter(L).run(Implementations);
}

} // namespace objcrw
