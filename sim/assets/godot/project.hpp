#pragma once

#include "assets/godot/text_file.hpp"
#include "assets/readers.hpp"

namespace carrysim::assets::godot {

/// A shape, a material, a mesh or a library.
struct Resource {
  std::string type;
  const Properties& properties;
  Location where;
};

/// The folder at or above `start` that holds a `project.godot`, or an empty path.
std::filesystem::path project_folder(const std::filesystem::path& start);

/// The files of a project with one of these extensions, in name order, without those that Godot ignores.
std::vector<std::filesystem::path> project_files(const std::filesystem::path& folder,
                                                 const std::vector<std::string>& extensions);

/// The files of a Godot project, each read when it is first needed. Every method throws InputError.
class Project {
 public:
  /// The project that `folder` lies in. If there is none, `res://` is that folder.
  Project(const std::filesystem::path& folder, BufferReader read);

  const BufferReader& reader() const { return read_; }

  /// A section of `project.godot`, which may be missing.
  const Properties& settings(std::string_view section);

  const TextFile& text_file(const std::filesystem::path& file);

  /// A text scene or resource of Godot 4, whose first heading is `tag`.
  const TextFile& document(const std::filesystem::path& file, std::string_view tag);

  /// The file that a `res://`, `uid://` or relative path names. If none is at `path`, the one with `uid`.
  std::filesystem::path locate(const std::string& path, const std::string& uid, const Location& where);

  /// The file that `ExtResource(id)` names.
  std::filesystem::path file_of(const Value& reference);

  /// As `res://` would name it, less that prefix.
  std::string name_of(const std::filesystem::path& file) const;

  /// What a property refers to, unless it is left out or null.
  std::optional<Resource> resource(const Value* reference);

 private:
  void index_uids();

  std::filesystem::path root_;
  bool has_settings_ = false;
  BufferReader read_;
  Budget bytes_{most::text_bytes, "bytes of text"};
  Budget entries_{most::entries, "sections and properties"};
  std::map<std::filesystem::path, std::unique_ptr<const TextFile>> files_;
  std::map<std::filesystem::path, Diagnostic> unreadable_;
  std::optional<std::map<std::string, std::filesystem::path>> uids_;
};

}  // namespace carrysim::assets::godot
