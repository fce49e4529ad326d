// Spells Clang's types as C++.
//
//   NSArray<id> *__strong   ->  objc::Strong<NSArray *>
//   int (^)(char)           ->  objc::Block<int (char)> *

#ifndef OBJCREWRITE_LOWER_SPELL_TYPES_H
#define OBJCREWRITE_LOWER_SPELL_TYPES_H

#include "Lower/Spell/Names.h"
#include "Source/Rope.h"
#include <functional>

namespace objcrw {

class Types {
public:
  Types(ASTContext &AST, const Source &Src, Names &Naming,
        Respellings &Respelled)
      : AST(AST), Src(Src), Naming(Naming), Respelled(Respelled) {}

  /// A declaration of `Name` with this type, or the type alone.
  std::string declare(QualType T, const std::string &Name = "");
  /// The same for a parameter, result or cast, where pointers have no owner.
  std::string raw(QualType T, const std::string &Name = "");
  /// The type in a form that a name, `{` or `*` can simply follow.
  std::string simple(QualType T);
  std::string qualifiedName(const NamedDecl *D);
  std::string templateArguments(const TemplateDecl *Template,
                                llvm::ArrayRef<TemplateArgument> All);
  std::string templateArgument(const TemplateArgument &Argument,
                               const TemplateDecl *Template = nullptr);
  /// The `void (id)` of the user's `Signal<void (id)>`. It is spelled with
  /// owners, since a partial specialisation has to deduce those.
  const FunctionProtoType *
  signatureToDeduceFrom(const TemplateArgument &Argument,
                        const TemplateDecl *Template) const;

  /// Gives a nameless tag a name, so that it can be defined by itself.
  void nameInDefinition(const TagDecl *D) {
    if (Naming.of(D).empty())
      nameNamelessTag(D);
  }

  /// Whether the two are one type in C++.
  bool areSame(QualType A, QualType B) const;
  /// False for a lambda's type, and for what is built from one.
  bool canName(QualType T) const;

  /// Takes the ownership off a pointer, or off an array's elements.
  QualType withoutOwnership(QualType T) const;
  /// Under ARC, a template argument with no stated ownership is strong.
  QualType asTemplateArgument(QualType T) const;

  /// The function or class whose template parameters are in scope.
  const Decl *Context = nullptr;
  /// Told when a nameless struct, union or enum is given a name.
  std::function<void(const TagDecl *, llvm::StringRef)> OnTagNamed;

private:
  /// A copy that gives no tag a name.
  Types probe() const;

  std::string declareUnqualified(const Type *T, std::string Qualifiers,
                                 const std::string &Name);
  std::optional<std::string> specifier(const Type *T);
  std::string parameters(const FunctionType *Function);
  std::string builtin(const BuiltinType *T);
  std::string objcObject(const ObjCObjectType *T);
  std::optional<std::string> typedefName(const TypedefNameDecl *D);
  std::string tag(const TagDecl *D);
  std::string nameNamelessTag(const TagDecl *D);
  std::optional<std::string> typeOfMember(const TagDecl *D);

  std::optional<std::string> templateParameter(QualType T) const;
  std::string asClangPrints(QualType T) const;

  ASTContext &AST;
  const Source &Src;
  Names &Naming;
  Respellings &Respelled;
  /// Set in a copy that spells a type only to answer a question.
  bool IsProbe = false;
  bool MetLambda = false;
};

} // namespace objcrw

#endif
