#include "load/shape_files.hpp"

#include <fmt/core.h>

#include "assets/store.hpp"
#include "core/text.hpp"
#include "platform/paths.hpp"

namespace carrysim::load {
namespace {

namespace fs = std::filesystem;

/// A value from the command line has a place with no line.
bool is_in_file(const Location& where) { return where.file && where.line > 0; }

fs::path folder_of(const Location& where) {
  return is_in_file(where) ? fs::path(*where.file).parent_path() : fs::path();
}

/// What a path that was typed at `where` means. One from the command line may also start from here.
fs::path file_named(std::string typed, const Location& where, const Location& scenario) {
  std::ranges::replace(typed, '\\', '/');
  const fs::path file = folder_of(is_in_file(where) ? where : scenario) / typed;
  std::error_code ignored;
  if (!is_in_file(where) && !fs::exists(file, ignored) && fs::exists(typed, ignored)) return typed;
  // Only a linked folder needs its "..".
  const bool needs_dots =
      fs::exists(file, ignored) && !fs::equivalent(file, file.lexically_normal(), ignored);
  return needs_dots ? file : file.lexically_normal();
}

/// The way from `folder` to `file`, by their names if that leads there, and else with links resolved.
fs::path way_to(const fs::path& file, const fs::path& folder) {
  std::error_code ignored;
  const fs::path start = fs::absolute(folder / ".", ignored);
  const fs::path by_name =
      fs::absolute(file, ignored).lexically_normal().lexically_relative(start.lexically_normal());
  return fs::equivalent(start / by_name, file, ignored) ? by_name : fs::proximate(file, start, ignored);
}

class FileLoader {
 public:
  FileLoader(const Location& scenario, assets::MeshStore& store, Diagnostics& problems)
      : scenario_(scenario), store_(store), problems_(problems) {}

  /// Returns what to warn of.
  std::vector<Diagnostic> load_collider(Body& body) {
    ShapeFile& source = body.collider;
    if (source.path.empty() || source.nodes.empty()) return {};
    const Place& place = place_of(source);
    const assets::godot::LevelBody* found = nullptr;
    const bool is_loaded = take(source, place, [&] {
      const assets::godot::Level*& level = levels_[place.file];
      if (level == nullptr) level = &store_.level(place.file);
      const auto entry = level->bodies.find(source.nodes.front());
      if (entry == level->bodies.end())
        throw InputError({}, fmt::format("it has no body '{}'", source.nodes.front()));
      found = &entry->second;
      return source.skipped.empty()
                 ? found->shape
                 : std::make_shared<const ImportedShape>(assets::godot::shape_of(*found, source.skipped));
    });
    if (!is_loaded) return {};
    const bool is_mesh = std::holds_alternative<Mesh>(source.content->shape());
    body.shape = is_mesh ? Mesh{.file = {.content = source.content}} : source.content->shape();
    if (is_mesh && body.type == BodyType::dynamic)
      problems_.add(
          body.where,
          fmt::format("'{}' is concave, so it cannot be dynamic; give it a shape of its own", body.name));
    const bool is_pinned = body.type != BodyType::dynamic && found->keys.find("mass") != nullptr;
    return is_pinned ? std::vector<Diagnostic>() : found->caveats;
  }

  void load(Shape& shape) {
    if (auto* mesh = std::get_if<Mesh>(&shape)) load(mesh->file, assets::MeshStore::Kind::mesh);
    if (auto* hull = std::get_if<Hull>(&shape)) {
      load(hull->file, assets::MeshStore::Kind::hull);
      if (hull->file.content) hull->points = std::get<Hull>(hull->file.content->shape()).points;
    }
    if (auto* compound = std::get_if<Compound>(&shape)) {
      for (Part& part : compound->parts) load(part.shape);
    }
  }

 private:
  struct Place {
    fs::path file;
    std::string from_scenario;
  };

  /// The hundreds of bodies of a level all name one file.
  const Place& place_of(const ShapeFile& source) {
    const auto [entry, is_new] =
        places_.try_emplace({source.path, is_in_file(source.where) ? *source.where.file : ""});
    if (is_new) {
      entry->second.file = file_named(source.path, source.where, scenario_);
      const std::string fault =
          is_in_file(source.where) ? platform::fault_of_case(folder_of(source.where), source.path) : "";
      if (!fault.empty()) problems_.add(source.where, fault);
      entry->second.from_scenario = way_to(entry->second.file, folder_of(scenario_)).generic_string();
    }
    return entry->second;
  }

  void load(ShapeFile& source, assets::MeshStore::Kind kind) {
    if (source.path.empty()) return;
    const Place& place = place_of(source);
    take(source, place, [&] { return store_.shape(place.file, source, kind); });
  }

  /// False if it has reported a problem.
  template <class Read>
  bool take(ShapeFile& source, const Place& place, const Read& read) {
    const fs::path& file = place.file;
    try {
      source.content = read();
    } catch (const InputError& error) {
      Diagnostic cause = error.problems().front();
      if (!cause.where.file) cause.where = Location::of(file.generic_string());
      problems_.add(source.where, "cannot use " + to_string(cause));
      return false;
    }
    if (!source.hash.empty() && lowercase(source.hash) != source.content->hash()) {
      problems_.add(source.where,
                    fmt::format("{} has changed: its geometry has the hash {}, not {}", file.generic_string(),
                                source.content->hash(), quote(source.hash)));
      return false;
    }
    source.hash = source.content->hash();
    // A trace must read the same on every machine, so of an absolute path it gets only the name.
    if (fs::path(source.path).has_root_directory()) {
      source.path = file.filename().generic_string();
      source.where = {Location::of(file.generic_string()).file, 1, 1};
    } else if (is_in_file(scenario_)) {
      source.path = place.from_scenario;
      source.where = scenario_;
    }
    return true;
  }

  const Location& scenario_;
  assets::MeshStore& store_;
  Diagnostics& problems_;
  std::map<std::pair<std::string, std::string>, Place> places_;  ///< By path, and the file that typed it.
  std::map<fs::path, const assets::godot::Level*> levels_;
};

}  // namespace

void load_shape_files(Scenario& scenario, assets::MeshStore* store, Diagnostics& problems) {
  assets::MeshStore own;
  FileLoader loader(scenario.where, store != nullptr ? *store : own, problems);
  const std::size_t before = problems.count();
  for (Body& body : scenario.bodies) {
    loader.load(body.shape);
    std::ranges::move(loader.load_collider(body), std::back_inserter(scenario.ignored_keys));
  }
  for (Pile& pile : scenario.piles) loader.load(pile.piece.shape);
  if (problems.count() > before) problems.throw_if_any();
}

fs::path file_of(const ShapeFile& source) { return file_named(source.path, source.where, source.where); }

void for_each_file_shape(Node& document, const std::function<void(Node&)>& visit) {
  for (Node& item : document.items) {
    const Node* file =
        item.key == "hull" || item.key == "mesh" || item.key == "collider" ? item.find("file") : nullptr;
    if (file != nullptr && file->is_scalar()) {
      visit(item);
    } else {
      for_each_file_shape(item, visit);
    }
  }
}

void rebase_shape_files(Node& document, const fs::path& folder) {
  for_each_file_shape(document, [&](Node& shape) {
    Node& file = *shape.find("file");
    if (fs::path(file.text).has_root_directory()) return;
    file.text = way_to(file_named(file.text, file.where, document.where), folder).generic_string();
    file.where = {Location::of((folder / "scenario.yaml").generic_string()).file, 1, 1};
  });
}

}  // namespace carrysim::load
