#include "Driver/Cc/CxxCompiler.h"
#include "Driver/Cc/Shims.h"
#include "Driver/Support/Installation.h"
#include "Driver/Support/Process.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace clang::options;

namespace objcrw {

/// Code-generation flags that GCC and Clang share, without `-f` or `-fno-`.
/// A name that ends in `*` stands for all that begin so.
constexpr StringRef SharedFeatures[] = {
    // Position independence, linkage and sections.
    "PIC", "pic", "PIE", "pie", "plt", "semantic-interposition", "visibility=*",
    "visibility-inlines-hidden", "function-sections", "data-sections",
    "tls-model=*", "fat-lto-objects", "ident",
    // The meaning of types and arithmetic.
    "signed-char", "unsigned-char", "short-enums", "short-wchar", "wrapv",
    "trapv", "strict-overflow", "fast-math", "math-errno", "finite-math-only",
    "unsafe-math-optimizations", "associative-math", "reciprocal-math",
    "signed-zeros", "trapping-math", "rounding-math", "fp-contract=*",
    "delete-null-pointer-checks", "builtin*", "openmp", "rtti",
    "threadsafe-statics", "sized-deallocation", "char8_t", "access-control",
    "elide-constructors", "template-depth=*", "constexpr-depth=*",
    // Optimisation.
    "inline", "inline-functions", "unroll-loops", "omit-frame-pointer",
    "optimize-sibling-calls", "align-functions*",
    // Checks and instrumentation.
    "sanitize=*", "sanitize-recover=*", "sanitize-address-use-after-scope",
    "sanitize-coverage=*", "stack-protector*", "stack-clash-protection",
    "cf-protection*", "trivial-auto-var-init=*", "profile-arcs",
    "test-coverage", "profile-generate*", "profile-use*",
    "instrument-functions",
    // What the object file says of itself.
    "unwind-tables", "asynchronous-unwind-tables", "debug-prefix-map=*",
    "file-prefix-map=*", "macro-prefix-map=*", "random-seed=*", "verbose-asm"};

/// Those that only Clang has.
constexpr StringRef ClangFeatures[] = {"sanitize*", "profile-*", "coverage-*",
                                       "standalone-debug", "xray-*"};

/// Those that rewritten code settles for itself.
constexpr StringRef UnchangedFeatures[] = {
    "exceptions",   "common",        "strict-aliasing",
    "gnu89-inline", "ms-extensions", "freestanding",
    "asm",          "permissive",    "pack-struct*"};

static bool isFeature(StringRef Name, ArrayRef<StringRef> Features) {
  if (!Name.consume_front("-fno-") && !Name.consume_front("-f"))
    return false;
  return any_of(Features, [&](StringRef Feature) {
    return Feature.consume_back("*") ? Name.starts_with(Feature)
                                     : Name == Feature;
  });
}

static bool isFeature(const opt::Arg &Argument, const opt::ArgList &Args,
                      ArrayRef<StringRef> Features) {
  return isFeature(Argument.getAsString(Args), Features);
}

/// The flags after `-Xclang` that shape code, as a driver spells them. They
/// come last, since Clang's frontend reads them after all others.
static Words frontendFlags(const opt::ArgList &Args) {
  Words Flags;
  for (const std::string &Flag : Args.getAllArgValues(OPT_Xclang)) {
    if (Flag == "-fwchar-type=short")
      Flags.emplace_back("-fshort-wchar");
    else if (Flag == "-fms-layout-compatibility=microsoft")
      Flags.emplace_back("-mms-bitfields");
    else if (isFeature(Flag, SharedFeatures) || Flag == "-mms-bitfields" ||
             Flag.starts_with("-mlong-double-") || Flag.starts_with("-O"))
      Flags.push_back(Flag);
  }
  return Flags;
}

/// The values that `-Xclang` gives a search option, joined or apart.
static Words frontendFolders(const opt::ArgList &Args, StringRef Option) {
  Words Folders, All = Args.getAllArgValues(OPT_Xclang);
  for (ArrayRef<std::string> Rest = All; !Rest.empty();)
    if (StringRef Word = Rest.consume_front(); Word.consume_front(Option))
      Folders.push_back(Word.empty() && !Rest.empty() ? Rest.consume_front()
                                                      : Word.str());
  return Folders;
}

/// Whether the user's flags choose how floating-point operations may be fused.
static bool settlesContraction(const Words &Flags) {
  return any_of(Flags, [](StringRef Flag) {
    return Flag.starts_with("-ffp-contract=") || Flag == "-ffast-math" ||
           Flag == "-Ofast";
  });
}

static bool isOurselves(StringRef Word) {
  ErrorOr<std::string> Program = sys::findProgramByName(Word);
  return Program &&
         sys::fs::equivalent(*Program, installedPath("bin/objc-rewrite-cc"));
}

CxxCompiler::CxxCompiler(const CommandLine &Line, Platform System,
                         Words Command)
    : Line(&Line), System(std::move(System)), Command(std::move(Command)) {}

std::string CxxCompiler::ask(const Words &Question) const {
  Words Whole = Command;
  append_range(Whole, Question);
  ShimsHidden Hidden;
  // A compiler that cannot answer will be reported when it is run.
  return askProgram(Whole).value_or("");
}

bool CxxCompiler::isClang() const {
  if (!IsClang)
    IsClang = StringRef(ask({"-dM", "-E", "-x", "c++", "/dev/null"}))
                  .contains("#define __clang__ ");
  return *IsClang;
}

Words CxxCompiler::libraryFolders() const {
  Words Question = codeGenerationFlags(), Folders;
  Question.emplace_back("-print-search-dirs");
  // The libraries' line is the last. Its heading may be translated.
  std::string Answer = ask(Question);
  std::string Inherited = sys::Process::GetEnv("LIBRARY_PATH").value_or("");
  for (StringRef List :
       {StringRef(Inherited), StringRef(Answer).rtrim().rsplit(" =").second})
    for (StringRef Folder : split(List, ':'))
      if (!Folder.empty())
        Folders.push_back(Folder.str());
  // The linker adds this one itself.
  Folders.push_back(System.SystemRoot + "/usr/local/lib");
  return Folders;
}

Expected<CxxCompiler> CxxCompiler::create(const CommandLine &Line,
                                          Words Command) {
  Expected<Platform> System = Platform::choose(Line);
  if (!System)
    return System.takeError();
  if (Command.empty() && System->Installed &&
      !System->Installed->Compiler.empty())
    Command = {System->Installed->Compiler};
  if (Command.empty())
    Command = {System->isForeignLinux() ? System->debianName() + "-g++"
                                        : "g++"};
  ShimsHidden Hidden;
  if (any_of(Command,
             [](StringRef Word) { return !Word.empty() && isOurselves(Word); }))
    return fail("the C++ compiler cannot be objc-rewrite-cc itself");
  return CxxCompiler(Line, std::move(*System), std::move(Command));
}

Words CxxCompiler::codeGenerationFlags() const {
  const opt::ArgList &Args = Line->args();
  Words Flags;
  if (System.isForeignLinux() && isClang())
    Flags.push_back("--target=" + System.Target.str());
  if (!System.SystemRoot.empty())
    Flags.push_back("--sysroot=" + System.SystemRoot);
  if (System.Installed)
    append_range(Flags, System.Installed->flags());

  for (const opt::Arg *Argument : Args) {
    if (System.replaces(*Argument) || isAnyOf(*Argument, {OPT_mllvm}))
      continue;
    if (isAnyOf(*Argument, {OPT_flto_EQ}) && !isClang())
      Flags.emplace_back("-flto=auto");
    else if (isAnyOf(*Argument,
                     {OPT_gline_tables_only, OPT_gline_directives_only}))
      Flags.emplace_back("-g1");
    else if (isAnyOf(*Argument,
                     {OPT_glldb, OPT_gmodules, OPT_gfull, OPT_gused}))
      Flags.emplace_back("-g");
    else if (isAnyOf(*Argument,
                     {OPT_O_Group, OPT_g_Group, OPT_gsplit_dwarf, OPT_gz_EQ,
                      OPT_m_Group, OPT_flto_EQ, OPT_fno_lto, OPT_pthread,
                      OPT_coverage, OPT_pg, OPT_pipe, OPT_B, OPT_Wa_COMMA,
                      OPT_Xassembler, OPT_emit_llvm}) ||
             isFeature(*Argument, Args, SharedFeatures) ||
             (isFeature(*Argument, Args, ClangFeatures) && isClang()))
      Line->render(*Argument, Flags);
  }
  append_range(Flags, frontendFlags(Args));
  if (Args.getLastArgValue(OPT_ffp_model_EQ) == "strict")
    Flags.insert(Flags.begin(), {"-ffp-contract=off", "-frounding-math"});
  if (!settlesContraction(Flags))
    Flags.push_back(ContractAsClang.str());
  // Or Clang would leave out the classes that are only pointed to.
  if (Args.hasArg(OPT_g_Group) && isClang())
    Flags.emplace_back("-fstandalone-debug");
  // Calling an IMP through a cast is the language's own idiom.
  if (Args.hasArg(OPT_fsanitize_EQ) && isClang())
    Flags.emplace_back("-fno-sanitize=function");
  return Flags;
}

Words CxxCompiler::searchFlagsForRewritten() const {
  Words Flags;
  for (const opt::Arg *Argument :
       Line->args().filtered(OPT_isystem, OPT_cxx_isystem))
    append_values(Flags, "-isystem", Argument->getValue());
  for (const std::string &Folder : frontendFolders(Line->args(), "-isystem"))
    append_values(Flags, "-isystem", Folder);
  append_range(Flags,
               cxxFlags(System.Installed && System.Installed->usesLibCxx()));
  // That is among the code-generation flags, unless the user overrode it.
  takeFlag(Flags, ContractAsClang);
  // The user's headers were lowered in place, but a system header may include
  // one. They must not hide what the support header includes.
  for (const opt::Arg *Argument : Line->args().filtered(OPT_idirafter, OPT_I))
    append_values(Flags, "-idirafter", Argument->getValue());
  return Flags;
}

Words CxxCompiler::flagsForUnchanged() const {
  Words Flags;
  for (const opt::Arg *Argument : Line->args())
    if (isAnyOf(*Argument, {OPT_I, OPT_iquote, OPT_isystem, OPT_idirafter,
                            OPT_nostdinc, OPT_nostdincxx}) ||
        isFeature(*Argument, Line->args(), UnchangedFeatures))
      Line->render(*Argument, Flags);
  for (const std::string &Flag : Line->args().getAllArgValues(OPT_Xclang))
    if (isFeature(Flag, UnchangedFeatures))
      Flags.push_back(Flag);
  for (const char *Option : {"-I", "-iquote", "-isystem", "-idirafter"})
    for (const std::string &Folder : frontendFolders(Line->args(), Option))
      append_values(Flags, Option, Folder);
  append_values(Flags, "-isystem", builtinIncludeDir());
  return Flags;
}

Error CxxCompiler::run(const Words &Arguments) const {
  if (System.usesSDK())
    return fail("code for an Apple SDK can be rewritten, but not compiled "
                "here; drop -isysroot or SDKROOT");
  Words Whole = Command;
  append_range(Whole, Arguments);
  if (Line->args().hasArg(OPT_v, OPT__HASH_HASH_HASH))
    errs() << ' ' << joinEscaped(Whole) << '\n';
  if (Line->args().hasArg(OPT__HASH_HASH_HASH))
    return Error::success();

  ShimsHidden Hidden;
  ErrorOr<std::string> Program = sys::findProgramByName(Command[0]);
  if (!Program || !sys::fs::can_execute(*Program))
    return fail("cannot find the C++ compiler '" + Command[0] +
                "'; install it, or name another with --cxx or "
                "OBJC_REWRITE_CXX");
  return runProgram(Whole);
}

} // namespace objcrw
