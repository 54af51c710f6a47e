#include "platform/shared_library.hpp"

#include <dlfcn.h>

#include "core/error.hpp"

namespace carrysim::platform {
namespace {

void* symbol_in(const std::string& path, const char* name, std::string_view unsaid) {
  if (void* const loaded = ::dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) return ::dlsym(loaded, name);
  const std::string_view why = ::dlerror();  // NOLINT(concurrency-mt-unsafe): glibc keeps one for each thread
  throw SystemError(std::string(why.substr(why.starts_with(unsaid) ? unsaid.size() : 0)));
}

}  // namespace

void* load_symbol(const std::filesystem::path& library, const char* name) {
  // A name with no slash would be looked for among the system's libraries.
  const std::string path = std::filesystem::absolute(library).generic_string();
  return symbol_in(path, name, path + ": ");
}

void* load_module_symbol(const std::string& module, const char* name) {
  return symbol_in("lib" + module + ".so", name, "");
}

std::string interposer_of(const char* symbol) {
  Dl_info self{};
  ::dladdr(reinterpret_cast<void*>(&interposer_of), &self);
  void* const library = ::dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
  if (library == nullptr) return "";
  const void* const ours = ::dlsym(library, symbol);
  const void* const in_force = ::dlsym(RTLD_DEFAULT, symbol);
  ::dlclose(library);
  Dl_info other{};
  return in_force != ours && ::dladdr(in_force, &other) != 0 ? other.dli_fname : "";
}

}  // namespace carrysim::platform
