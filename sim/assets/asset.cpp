#include "assets/asset.hpp"

#include <fmt/core.h>

#include "assets/readers.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"

namespace carrysim::assets {

std::string read_asset_bytes(const std::filesystem::path& file) {
  constexpr std::uintmax_t most_bytes = std::uintmax_t{1} << 30U;
  const auto refuse = [&](const char* why) { return InputError(Location::of(file.generic_string()), why); };
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
    throw refuse("there is no such file");
  std::string bytes = platform::read_file(file, most_bytes);
  if (bytes.empty()) throw refuse("the file is empty");
  if (bytes.starts_with("version https://git-lfs"))
    throw refuse(
        "this is a Git LFS pointer, not the file itself; run 'git lfs pull', and in CI check out with LFS");
  for (const std::string_view magic : {"\x1F\x8B", "PK\x03\x04", "\x28\xB5\x2F\xFD"}) {
    if (bytes.starts_with(magic) && file.extension() != ".bin")
      throw refuse("this is a compressed archive; unpack it first");
  }
  return bytes;
}

void check_facet_count(std::size_t count, const Location& where) {
  if (count <= most_facets) return;
  throw InputError(where, fmt::format("there are more triangles than the limit of {}; export only what "
                                      "bodies collide with",
                                      most_facets));
}

Asset read_asset(const std::filesystem::path& file, const std::string& encoding) {
  const Location where = Location::of(file.generic_string());
  const std::string extension = lowercase(file.extension().generic_string());
  if (extension == ".obj") return parse_obj(read_asset_bytes(file), where, encoding);
  if (extension == ".gltf" || extension == ".glb")
    return parse_gltf(read_asset_bytes(file), where, read_asset_bytes);
  throw InputError(where, "carrysim reads .obj, .gltf and .glb files; export it as one of those");
}

}  // namespace carrysim::assets
