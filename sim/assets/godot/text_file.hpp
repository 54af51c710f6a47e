#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "assets/godot/limits.hpp"
#include "assets/godot/value.hpp"

namespace carrysim::assets::godot {

/// Values by name. Each getter takes what stands in for a value that is left out.
class Properties {
 public:
  void set(const Value& value) { own_.insert_or_assign(value.key, value); }

  /// Puts `later`, which must outlive this, over all that it has.
  void override_with(const Properties& later) { layers_.push_back(&later); }

  const Value* find(std::string_view name) const;
  bool flag(std::string_view name, bool otherwise = false) const;
  double number(std::string_view name, double otherwise) const;
  Vec3 vec3(std::string_view name, Vec3 otherwise = {}) const;
  std::string text(std::string_view name) const;

  /// Throws InputError unless it is a whole number within the bounds.
  std::int64_t whole(std::string_view name, std::int64_t otherwise, std::int64_t least,
                     std::int64_t greatest) const;

 private:
  std::map<std::string_view, Value> own_;
  std::vector<const Properties*> layers_;
};

/// `[tag name=value ...]`, and the `name = value` lines below it.
struct Section {
  std::string_view tag;
  Location where;
  Properties header;
  Properties body;
};

/// A `.tscn`, `.tres`, `.import` or `project.godot` file. Its values point into it.
struct TextFile {
  /// Throws InputError.
  TextFile(std::string_view bytes, const std::filesystem::path& file, Budget& entries);
  TextFile(const TextFile&) = delete;
  TextFile& operator=(const TextFile&) = delete;

  /// Those of the first section with this tag, or none.
  const Properties& body_of(std::string_view tag) const;

  Location where;
  std::string text;
  std::vector<Section> sections;                ///< The first holds what stands above any heading.
  std::map<std::string, std::size_t> external;  ///< The sections of `ext_resource`, by id.
  std::map<std::string, std::size_t> internal;  ///< Those of `sub_resource`.
};

/// An id, which older files write as a number.
std::string resource_id(const Value& id);

}  // namespace carrysim::assets::godot
