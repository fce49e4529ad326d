// Running a program as if on a terminal, to keep what it prints.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_TERMINAL_H
#define OBJCREWRITE_DRIVER_SUPPORT_TERMINAL_H

#include "Driver/Support/Tool.h"

namespace objcrw {

/// Shows both of the program's streams on `Screen`, and keeps their first MiB.
/// On a terminal it writes each line at once, so the two stay in order, and a
/// crash loses none. It fails as `runProgram` does.
llvm::Error runAndRecord(llvm::ArrayRef<std::string> Command,
                         llvm::raw_ostream &Screen, std::string &Printed);

} // namespace objcrw

#endif
