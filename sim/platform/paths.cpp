#include "platform/paths.hpp"

#include <fmt/core.h>

#include <array>

#include "core/glob.hpp"
#include "core/text.hpp"

namespace carrysim::platform {

namespace fs = std::filesystem;

fs::path for_display(const fs::path& real) {
  const fs::path here = real_path(".");
  return is_within(real, here) ? real.lexically_relative(here) : real;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

fs::path spelled_name(const fs::path& path) {
  if (!ignores_case) return path.filename();
  const fs::path real = real_path(path).filename();
  const bool is_same_name = lowercase(real.generic_string()) == lowercase(path.filename().generic_string());
  return is_same_name ? real : path.filename();
}

std::string fault_of_case(const fs::path& folder, const fs::path& typed) {
  if (!ignores_case || typed.has_root_path()) return "";
  fs::path so_far = folder;
  for (const fs::path& name : typed) {
    if (const fs::path spelled = spelled_name(so_far /= name); spelled != name) {
      return fmt::format("{} is spelled {} on the disk, and Linux tells the two apart",
                         quote(name.generic_string()), quote(spelled.generic_string()));
    }
  }
  return "";
}

std::string fault_on_windows(const std::string& path) {
  if (const std::size_t at = path.find_first_of(R"(<>:"\|?*)"); at != path.npos)
    return "Windows allows no " + quote(path.substr(at, 1)) + " in a name";
  for (const fs::path& part : fs::path(path)) {
    const std::string name = part.generic_string();
    if (name.ends_with('.') || name.ends_with(' '))
      return "Windows drops the last character of " + quote(name);
    const std::string stem = name.substr(0, name.find('.'));
    for (const char* device : {"con", "prn", "aux", "nul", "com[1-9]", "lpt[1-9]"}) {
      if (matches_glob(device, stem, LetterCase::any)) return "Windows reserves the name " + quote(stem);
    }
  }
  return "";
}

std::vector<std::string> expand_wildcards(const std::string& path) {
  const std::string pattern = fs::path(path).filename().generic_string();
  std::error_code ignored;
  if (pattern.find_first_of("*?") == pattern.npos || fs::exists(path, ignored)) return {path};
  const fs::path folder = fs::path(path).parent_path();
  std::vector<std::string> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
    const std::string name = entry.path().filename().generic_string();
    if (!name.starts_with('.') &&
        matches_glob(pattern, name, ignores_case ? LetterCase::any : LetterCase::exact))
      found.push_back((folder / name).generic_string());
  }
  std::ranges::sort(found);
  return found.empty() ? std::vector{path} : found;
}

fs::path library_file(const fs::path& path) {
#ifdef _WIN32
  constexpr std::array own_extensions{".dll"};
#else
  constexpr std::array own_extensions{".so", ".dylib"};
#endif
  const fs::path extension = path.extension();
  const bool is_foreign = std::ranges::count(own_extensions, extension.generic_string()) == 0;
  const bool has_extension = extension == ".so" || extension == ".dll" || extension == ".dylib";
  std::error_code ignored;
  if (!(has_extension && is_foreign) && fs::is_regular_file(path, ignored)) return path;

  const std::string name = (has_extension ? path.stem() : path.filename()).generic_string();
  for (const std::string& stem : {name, name.starts_with("lib") ? name.substr(3) : "lib" + name}) {
    for (const char* own : own_extensions) {
      if (fs::path file = path.parent_path() / (stem + own); fs::is_regular_file(file, ignored)) return file;
    }
  }
  return path;
}

}  // namespace carrysim::platform
