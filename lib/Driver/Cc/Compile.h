// Taking one input as far as an object file.

#ifndef OBJCREWRITE_DRIVER_CC_COMPILE_H
#define OBJCREWRITE_DRIVER_CC_COMPILE_H

#include "Driver/Cc/CxxCompiler.h"
#include <cstdint>

namespace objcrw {

enum class Step : uint8_t { Preprocess, Check, Assembly, Object };

/// Clang reads every C-family source, so that diagnostics and dependency files
/// are its own. The source is then rewritten if it has to be, and handed to the
/// C++ compiler. A dependency file names `Target` as what is being made.
llvm::Error compile(const CxxCompiler &Compiler, const Input &Source, Step Last,
                    const std::string &Output, const std::string &Target);

} // namespace objcrw

#endif
