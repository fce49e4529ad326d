// Spells Clang's types as C++.
//
//   NSArray<id> *__strong   ->  objc::Strong<NSArray *>
//   int (^)(char)           ->  objc::Block<int (char)> *

#ifndef OBJCREWRITE_LOWER_TYPES_H
#define OBJCREWRITE_LOWER_TYPES_H

#include "Names.h"
#include "Source/Rope.h"

namespace objcrw {

class Types {
public:
  Types(clang::ASTContext &AST, const Source &Src, Names &Naming,
        Respellings &Respelled)
      : AST(AST), Src(Src), Naming(Naming), Respelled(Respelled) {}

  /// A declaration of `Name` with this type, or the type alone.
  std::string declare(clang::QualType T, const std::string &Name = "");
  /// The same for a parameter, result or cast, where pointers have no owner.
  std::string raw(clang::QualType T, const std::string &Name = "");
  /// The type in a form that a name, `{` or `*` can simply follow.
  std::string simple(clang::QualType T);
  std::string qualifiedName(const clang::NamedDecl *D);
  std::string templateArguments(const clang::TemplateDecl *Template,
                                llvm::ArrayRef<clang::TemplateArgument> All);
  std::string templateArgument(const clang::TemplateArgument &Argument,
                               const clang::TemplateDecl *Template = nullptr);
  /// The `void (id)` of the user's `Signal<void (id)>`. It is spelled with
  /// owners, since a partial specialisation has to deduce those.
  const clang::FunctionProtoType *
  signatureToDeduceFrom(const clang::TemplateArgument &Argument,
                        const clang::TemplateDecl *Template) const;

  /// Gives a nameless tag a name, so that it can be defined by itself.
  void nameInDefinition(const clang::TagDecl *D) {
    if (Naming.of(D).empty())
      nameNamelessTag(D);
  }

  /// Whether the two are one type in C++.
  bool areSame(clang::QualType A, clang::QualType B);
  /// False for a lambda's type, and for what is built from one.
  bool canName(clang::QualType T);

  /// Takes the ownership off a pointer, or off an array's elements.
  clang::QualType withoutOwnership(clang::QualType T) const;
  /// Under ARC, a template argument with no stated ownership is strong.
  clang::QualType asTemplateArgument(clang::QualType T) const;

  /// Whether a value of this type is held in `Strong`, `Weak` or
  /// `Autoreleasing`.
  static bool isOwner(clang::QualType T) {
    return T.getObjCLifetime() > clang::Qualifiers::OCL_ExplicitNone;
  }

  /// The function or class whose template parameters are in scope.
  const clang::Decl *Context = nullptr;
  /// Told when a nameless struct, union or enum is given a name.
  std::function<void(const clang::TagDecl *, llvm::StringRef)> OnTagNamed;

private:
  std::string declareUnqualified(const clang::Type *T, std::string Qualifiers,
                                 const std::string &Name);
  std::optional<std::string> specifier(const clang::Type *T);
  std::string parameters(const clang::FunctionType *Function);
  std::string builtin(const clang::BuiltinType *T);
  std::string objcObject(const clang::ObjCObjectType *T);
  std::optional<std::string> typedefName(const clang::TypedefNameDecl *D);
  std::string tag(const clang::TagDecl *D);
  std::string nameNamelessTag(const clang::TagDecl *D);
  std::optional<std::string> typeOfMember(const clang::TagDecl *D);

  std::optional<std::string> templateParameter(clang::QualType T) const;
  std::string asClangPrints(clang::QualType T) const;

  clang::ASTContext &AST;
  const Source &Src;
  Names &Naming;
  Respellings &Respelled;
  bool MetLambda = false;
};

} // namespace objcrw

#endif
