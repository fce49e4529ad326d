// Places what an `@interface`, `@implementation` or `@protocol` becomes. Its
// own text stays as comments.
//
//   @interface Person : NSObject        // @interface Person : NSObject
//   @end                           ->   // @end
//                                       struct Person : NSObject {};

#ifndef OBJCREWRITE_LOWER_FILE_CONTAINERS_H
#define OBJCREWRITE_LOWER_FILE_CONTAINERS_H

#include "Lower/Context/Lowering.h"
#include "Lower/File/Pieces.h"

namespace objcrw {

/// The pieces of an `@interface`, `@implementation` or `@protocol`. `Inside`
/// are those of the C declarations before its `@end`.
void outlineContainer(Lowering &L, const ObjCContainerDecl *D,
                      std::vector<Piece> Inside, Outline &Out);
TokenRange containerRange(Lowering &L, const ObjCContainerDecl *D);
/// `@class`, `@protocol P;` and `@compatibility_alias`.
Piece outlineForwardDeclarations(Lowering &L, ArrayRef<const Decl *> Decls,
                                 TokenRange Range);
/// Adds each class's `_IMPL` struct where its ivars are all known.
void outlineLayouts(Lowering &L, ArrayRef<const ObjCContainerDecl *> Containers,
                    Outline &Out);

} // namespace objcrw

#endif
