// Methods are local symbols, which dladdr cannot see. So their names come from
// the image's own symbol table or, if it was stripped, from the runtime.

#include "Exception/Symbols.h"

#include <algorithm>
#include <cstring>
#include <cxxabi.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <map>
#include <objc/runtime.h>
#include <pthread.h>
#include <span>
#include <string>
#include <sys/mman.h>
#include <unistd.h>
#include <unwind.h>

namespace {

struct Function {
  std::string name;
  uintptr_t start = 0;
};

/// An ELF file, mapped for a moment.
class ImageFile {
public:
  explicit ImageFile(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
      return;
    off_t length = lseek(file, 0, SEEK_END);
    void *mapped = mmap(nullptr, length, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (mapped != MAP_FAILED)
      bytes = {static_cast<char *>(mapped), size_t(length)};
  }
  ImageFile(const ImageFile &) = delete;
  ~ImageFile() {
    if (!bytes.empty())
      munmap(bytes.data(), bytes.size());
  }

  /// Addresses are relative to where the image was loaded.
  Function functionAt(uintptr_t address) const {
    auto header = table<ElfW(Ehdr)>(0, sizeof(ElfW(Ehdr)));
    if (header.empty())
      return {};
    auto sections = table<ElfW(Shdr)>(header[0].e_shoff,
                                      header[0].e_shnum * sizeof(ElfW(Shdr)));
    for (const auto &section : sections) {
      if (section.sh_type != SHT_SYMTAB || section.sh_link >= sections.size())
        continue;
      const auto &strings = sections[section.sh_link];
      auto names = table<char>(strings.sh_offset, strings.sh_size);
      for (auto &symbol : table<ElfW(Sym)>(section.sh_offset, section.sh_size))
        if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC &&
            address - symbol.st_value < symbol.st_size &&
            symbol.st_name < names.size()) {
          auto name = names.subspan(symbol.st_name);
          return {{name.data(), strnlen(name.data(), name.size())},
                  symbol.st_value};
        }
    }
    return {};
  }

private:
  /// Empty unless all of it is in the file.
  template <class Entry>
  std::span<const Entry> table(size_t offset, size_t size) const {
    if (offset > bytes.size() || size > bytes.size() - offset)
      return {};
    return {reinterpret_cast<const Entry *>(bytes.data() + offset),
            size / sizeof(Entry)};
  }

  std::span<char> bytes;
};

template <class Visit> void forEachMethod(Class cls, Visit visit) {
  unsigned count;
  Method *methods = class_copyMethodList(cls, &count);
  for (Method method : std::span(methods, count))
    visit(method, std::string(sel_getName(method_getName(method))));
  free(methods);
}

Class metaclassOf(Class cls) {
  return object_getClass(reinterpret_cast<id>(cls));
}

std::string methodName(Class cls, const std::string &category,
                       const std::string &selector) {
  return (class_isMetaClass(cls) ? "+[" : "-[") +
         std::string(class_getName(cls)) +
         (category.empty() ? "" : "(" + category + ")") + " " + selector + "]";
}

/// `_I_Class_Category_set_to_` -> `-[Class(Category) set:to:]`. Any underscore
/// could end a part, so the classes and their methods decide; of several
/// readings, the one with the least left over for a category wins.
std::string methodCalled(const std::string &symbol) {
  std::string best;
  size_t leastLeft = std::string::npos;
  if (!symbol.starts_with("_I_") && !symbol.starts_with("_C_"))
    return best;
  for (size_t end = 3; (end = symbol.find('_', end + 1)) != symbol.npos;) {
    Class cls = objc_lookUpClass(symbol.substr(3, end - 3).c_str());
    if (!cls)
      continue;
    if (symbol[1] == 'C')
      cls = metaclassOf(cls);
    std::string rest = symbol.substr(end);
    forEachMethod(cls, [&](Method, const std::string &selector) {
      std::string spelled = "_" + selector;
      std::ranges::replace(spelled, ':', '_');
      size_t left = rest.size() - spelled.size();
      if (rest.ends_with(spelled) && left < leastLeft) {
        leastLeft = left;
        best = methodName(cls, left ? rest.substr(1, left - 1) : "", selector);
      }
    });
  }
  return best;
}

std::string methodStartingAt(uintptr_t start) {
  std::string name;
  unsigned count;
  Class *classes = objc_copyClassList(&count);
  for (Class each : std::span(classes, count))
    for (Class cls : {each, metaclassOf(each)})
      forEachMethod(cls, [&](Method method, const std::string &selector) {
        if (uintptr_t(method_getImplementation(method)) == start)
          name = methodName(cls, "", selector);
      });
  free(classes);
  return name;
}

/// A function's name as its author would know it, without its parameters.
std::string readable(std::string symbol) {
  if (symbol.starts_with("_Z")) {
    // GCC's `.cold` and its like are parts of the same function.
    symbol = symbol.substr(0, symbol.find('.'));
    if (char *text =
            abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr)) {
      symbol = text;
      free(text);
      size_t end = symbol.rfind(')');
      for (int depth = 0; end != symbol.npos; end--)
        if (!(depth += (symbol[end] == ')') - (symbol[end] == '(')))
          break;
      symbol = symbol.substr(0, end);
    }
  }
  // A block's function is nested in the one that made it, and names that too.
  size_t scope = symbol.rfind("::");
  if (scope != symbol.npos && symbol.find("_block_func_", scope) != symbol.npos)
    return symbol.substr(scope + 2);
  std::string method = methodCalled(symbol.substr(0, symbol.find('.')));
  return method.empty() ? symbol : method;
}

struct Location {
  std::string image;
  Function function;
};

Location locate(uintptr_t returnAddress) {
  // A call may be the last instruction of its function.
  uintptr_t address = returnAddress - 1;
  Dl_info found;
  link_map *image;
  if (!dladdr1(reinterpret_cast<void *>(address), &found,
               reinterpret_cast<void **>(&image), RTLD_DL_LINKMAP))
    return {"???", {"0x0", 0}};
  bool isProgram = !*image->l_name;
  std::string name =
      isProgram ? program_invocation_short_name : basename(image->l_name);

  Function function = ImageFile(isProgram ? "/proc/self/exe" : image->l_name)
                          .functionAt(address - image->l_addr);
  if (!function.name.empty())
    return {name, {readable(function.name), function.start + image->l_addr}};
  if (found.dli_sname)
    return {name, {readable(found.dli_sname), uintptr_t(found.dli_saddr)}};
  auto start = uintptr_t(
      _Unwind_FindEnclosingFunction(reinterpret_cast<void *>(returnAddress)));
  if (std::string method = start ? methodStartingAt(start) : "";
      !method.empty())
    return {name, {method, start}};
  return {name, {name, uintptr_t(found.dli_fbase)}};
}

} // namespace

_NSCodeLocation _NSLocateReturnAddress(uintptr_t address) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static auto &known = *new std::map<uintptr_t, Location>;
  pthread_mutex_lock(&lock);
  auto entry = known.find(address);
  if (entry == known.end()) {
    // The loader's and the runtime's locks are not to be taken under this one.
    pthread_mutex_unlock(&lock);
    Location location = locate(address);
    pthread_mutex_lock(&lock);
    entry = known.emplace(address, std::move(location)).first;
  }
  const Location &location = entry->second;
  pthread_mutex_unlock(&lock);
  return {location.image.c_str(), location.function.name.c_str(),
          address - location.function.start};
}
