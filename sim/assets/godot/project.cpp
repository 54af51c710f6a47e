#include "assets/godot/project.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"

namespace carrysim::assets::godot {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored);
}

const Section& section_named_by(const Value& reference, const std::map<std::string, std::size_t>& ids) {
  const std::vector<Value> arguments = reference.items();
  const auto found = arguments.size() == 1 ? ids.find(resource_id(arguments.front())) : ids.end();
  if (found == ids.end())
    throw InputError(reference.where(), "the file does not define " + quote(reference.raw));
  return reference.file->sections[found->second];
}

/// A scene or a resource states its own in its first line, and an imported file's stands in its `.import`.
std::string uid_of(const fs::path& file) {
  std::string start;
  if (fault_in([&] { start = platform::read_start(file); })) return "";
  if (file.extension() != ".import") start = start.substr(0, start.find(']'));
  const std::size_t at = start.find("uid://");
  return at != std::string::npos ? start.substr(at, start.find('"', at) - at) : "";
}

}  // namespace

fs::path project_folder(const fs::path& start) {
  std::error_code error;
  // The path keeps its form, so that messages name files as the user did.
  fs::path folder = (start / ".").lexically_normal();
  for (fs::path real = fs::canonical(folder, error); !error; real = real.parent_path()) {
    if (is_file(real / "project.godot")) return fs::equivalent(folder, real, error) ? folder : real;
    if (!real.has_relative_path()) break;
    folder = (folder / "..").lexically_normal();
  }
  return {};
}

std::vector<fs::path> project_files(const fs::path& folder, const std::vector<std::string>& extensions) {
  std::vector<fs::path> files;
  Budget seen(most::project_files, "files in its project");
  const Location where = Location::of(folder.generic_string());
  std::error_code error;
  for (fs::recursive_directory_iterator it(folder, fs::directory_options::skip_permission_denied, error), end;
       !error && it != end; it.increment(error)) {
    seen.spend(1, where);
    const fs::path& path = it->path();
    if (std::error_code ignored; it->is_directory(ignored)) {
      if (path.filename().generic_string().starts_with('.') || is_file(path / ".gdignore"))
        it.disable_recursion_pending();
    } else if (std::ranges::count(extensions, path.extension().generic_string()) > 0 && is_file(path)) {
      files.push_back(path.lexically_normal());
    }
  }
  std::ranges::sort(files);
  return files;
}

Project::Project(const fs::path& folder, BufferReader read)
    : root_(project_folder(folder)), has_settings_(!root_.empty()), read_(std::move(read)) {
  if (!has_settings_) root_ = (folder / ".").lexically_normal();
}

const Properties& Project::settings(std::string_view section) {
  static const Properties none;
  return has_settings_ ? text_file((root_ / "project.godot").lexically_normal()).body_of(section) : none;
}

const TextFile& Project::text_file(const fs::path& file) {
  if (!files_.contains(file) && !unreadable_.contains(file)) {
    const std::optional<Diagnostic> fault = fault_in([&] {
      const Location where = Location::of(file.generic_string());
      if (std::error_code ignored; is_file(file)) Budget(bytes_).spend(fs::file_size(file, ignored), where);
      const std::string bytes = read_(file);
      if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC"))
        throw InputError(where, "this file is binary; in Godot, save it as .tscn or .tres");
      bytes_.spend(bytes.size(), where);
      files_.emplace(file, std::make_unique<const TextFile>(bytes, file, entries_));
    });
    if (fault) unreadable_.emplace(file, *fault);
  }
  if (unreadable_.contains(file)) throw InputError({unreadable_.at(file)});
  return *files_.at(file);
}

const TextFile& Project::document(const fs::path& file, std::string_view tag) {
  const TextFile& text = text_file(file);
  if (text.sections.size() < 2 || text.sections[1].tag != tag)
    throw InputError(text.where, fmt::format("the file does not start with [{}]", tag));
  const Section& head = text.sections[1];
  if (const double format = head.header.number("format", 3); format != 3 && format != 4) {
    throw InputError(head.where,
                     format < 3 ? "this file is from Godot 3 or older; open and save it in Godot 4"
                                : fmt::format("format {} is newer than this carrysim reads (4)", format));
  }
  return text;
}

void Project::index_uids() {
  uids_.emplace();
  if (!has_settings_) return;
  for (const fs::path& file : project_files(root_, {".tscn", ".tres", ".import"}))
    uids_->emplace(uid_of(file), file.extension() == ".import" ? fs::path(file).replace_extension() : file);
}

fs::path Project::locate(const std::string& path, const std::string& uid, const Location& where) {
  constexpr std::string_view scheme = "res://";
  const bool is_uid = path.empty() || path.starts_with("uid://");
  fs::path file = path.starts_with(scheme) ? root_ / fs::path(path.substr(scheme.size())).relative_path()
                                           : fs::path(*where.file).parent_path() / path;
  file = file.lexically_normal();
  const std::string& wanted = is_uid && !path.empty() ? path : uid;
  if (!is_uid && (wanted.empty() || is_file(file))) return file;
  if (!uids_) index_uids();
  if (const auto found = uids_->find(wanted); !wanted.empty() && found != uids_->end()) return found->second;
  if (is_uid) throw InputError(where, "no file of the project has the id " + quote(wanted));
  return file;
}

fs::path Project::file_of(const Value& reference) {
  if (!reference.is_call("ExtResource")) throw reference.is_not("an ExtResource");
  const Section& entry = section_named_by(reference, reference.file->external);
  return locate(entry.header.text("path"), entry.header.text("uid"), entry.where);
}

std::string Project::name_of(const fs::path& file) const {
  return file.lexically_relative(root_).generic_string();
}

std::optional<Resource> Project::resource(const Value* reference) {
  if (reference == nullptr || reference->is_null()) return std::nullopt;
  if (reference->is_call("SubResource")) {
    const Section& section = section_named_by(*reference, reference->file->internal);
    return Resource{section.header.text("type"), section.body, section.where};
  }
  const TextFile& file = document(file_of(*reference), "gd_resource");
  return Resource{file.sections[1].header.text("type"), file.body_of("resource"), file.sections[1].where};
}

}  // namespace carrysim::assets::godot
