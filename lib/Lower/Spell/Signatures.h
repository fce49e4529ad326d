// Function types that are built from template arguments. Clang takes the
// ownership off a parameter or result and puts it back when it deduces one.
// C++ does neither, so `void (^)(T)` has an owner among its parameters.

#ifndef OBJCREWRITE_LOWER_SPELL_SIGNATURES_H
#define OBJCREWRITE_LOWER_SPELL_SIGNATURES_H

#include "Lower/Spell/Speller.h"
#include "Lower/Spell/Types.h"
#include "Lower/Spell/Value.h"

namespace objcrw {

/// Spells the signature with an owner wherever `Pattern` has a template
/// parameter, or everywhere if there is no pattern.
std::string signatureWithOwners(Types &Spell, const FunctionProtoType *Made,
                                const FunctionProtoType *Pattern = nullptr);
/// `V`, of block type `Made`, as the type that C++ makes from `Written`.
std::optional<Value> castToPattern(Speller &File, QualType Made,
                                   QualType Written, const Value &V);

} // namespace objcrw

#endif
