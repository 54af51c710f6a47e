#include "load/shape_files.hpp"

#include <fmt/core.h>

#include "assets/store.hpp"
#include "core/text.hpp"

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
  void load(ShapeFile& source, assets::MeshStore::Kind kind) {
    if (source.path.empty()) return;
    const fs::path file = file_named(source.path, source.where, scenario_);
    try {
      source.content = store_.shape(file, source, kind);
    } catch (const InputError& error) {
      Diagnostic cause = error.problems().front();
      if (!cause.where.file) cause.where = Location::of(file.string());
      return problems_.add(source.where, "cannot use " + to_string(cause));
    }
    if (!source.hash.empty() && lowercase(source.hash) != source.content->hash()) {
      return problems_.add(source.where,
                           fmt::format("{} has changed: its geometry has the hash {}, not {}", file.string(),
                                       source.content->hash(), quote(source.hash)));
    }
    source.hash = source.content->hash();
    // A trace must read the same on every machine, so of an absolute path it gets only the name.
    if (fs::path(source.path).is_absolute()) {
      source.path = file.filename().string();
      source.where = {Location::of(file.string()).file, 1, 1};
    } else if (is_in_file(scenario_)) {
      source.path = way_to(file, folder_of(scenario_)).string();
      source.where = scenario_;
    }
  }

  const Location& scenario_;
  assets::MeshStore& store_;
  Diagnostics& problems_;
};

}  // namespace

void load_shape_files(Scenario& scenario, assets::MeshStore* store, Diagnostics& problems) {
  assets::MeshStore own;
  FileLoader loader(scenario.where, store != nullptr ? *store : own, problems);
  const std::size_t before = problems.count();
  for (Body& body : scenario.bodies) loader.load(body.shape);
  for (Pile& pile : scenario.piles) loader.load(pile.piece.shape);
  if (problems.count() > before) problems.throw_if_any();
}

void for_each_file_shape(Node& document, const std::function<void(Node&)>& visit) {
  for (Node& item : document.items) {
    const Node* file = item.key == "hull" || item.key == "mesh" ? item.find("file") : nullptr;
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
    if (fs::path(file.text).is_absolute()) return;
    file.text = way_to(file_named(file.text, file.where, document.where), folder).string();
    file.where = {Location::of((folder / "scenario.yaml").string()).file, 1, 1};
  });
}

}  // namespace carrysim::load
