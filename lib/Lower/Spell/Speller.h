// A parsed file, with what its names and types are called in the output.

#ifndef OBJCREWRITE_LOWER_SPELL_SPELLER_H
#define OBJCREWRITE_LOWER_SPELL_SPELLER_H

#include "Lower/Query/ParsedFile.h"
#include "Lower/Spell/Names.h"
#include "Lower/Spell/Types.h"

namespace objcrw {

class Speller : public ParsedFile {
public:
  using ParsedFile::ParsedFile;

  /// Puts text around token I, wherever that is copied.
  void surround(TokenIndex I, const std::string &Before,
                const std::string &After) {
    const Respellings::Entry *Old = Respelled.lookup(I);
    Respelled.replace(TokenRange::single(I),
                      Before + (Old ? Old->Text : Tokens.spelling(I)) + After);
  }

  Respellings Respelled;
  Names Naming{AST, Src};
  Types Spell{AST, Src, Naming, Respelled};
};

} // namespace objcrw

#endif
