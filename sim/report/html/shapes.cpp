#include "report/html/shapes.hpp"

#include <fmt/core.h>

#include "core/json_text.hpp"
#include "load/load.hpp"
#include "load/project.hpp"
#include "load/shape_files.hpp"

namespace carrysim::report::html {
namespace {

namespace fs = std::filesystem;

/// Loads one `hull`, `mesh` or `collider` by itself, so that a trace's other settings cannot stand in its
/// way.
std::shared_ptr<const ImportedShape> load_alone(const Node& shape, const load::Resources& resources) {
  const Node body = Node::map().add("type", Node::of("static")).add(shape.key, shape);
  const Node document =
      Node::map().add("duration", Node::number(1)).add("bodies", Node::map().add("level", body));
  const Scenario scenario = scenario_from(document, resources);
  if (scenario.bodies.front().collider.content) return scenario.bodies.front().collider.content;
  const Shape& loaded = scenario.bodies.front().shape;
  const auto* mesh = std::get_if<Mesh>(&loaded);
  return (mesh != nullptr ? mesh->file : std::get<Hull>(loaded).file).content;
}

template <class Triple>
void append_triples(std::string& out, const std::vector<Triple>& triples) {
  out += '[';
  for (const Triple& triple : triples) {
    out += &triple == triples.data() ? "[" : ",[";
    const auto& [a, b, c] = triple;
    append_rounded(out, a);
    append_rounded(out += ',', b);
    append_rounded(out += ',', c);
    out += ']';
  }
  out += ']';
}

/// As a trace would spell it out. A tree of Nodes would take a hundred times the memory.
std::string shape_json(const Shape& shape) {
  std::string json;
  if (const auto* mesh = std::get_if<Mesh>(&shape)) {
    append_triples(json += R"({"mesh":{"vertices":)", mesh->vertices);
    append_triples(json += R"(,"triangles":)", mesh->triangles);
    return json + "}}";
  }
  if (!std::holds_alternative<Hull>(shape)) return to_json(load::shape_settings(shape));
  append_triples(json += R"({"hull":)", std::get<Hull>(shape).points);
  return json + "}";
}

}  // namespace

void FileShapes::find(Node& settings, const Folders& folders, const load::Resources& resources,
                      const std::string& whose) {
  load::for_each_file_shape(settings, [&](Node& shape) {
    Node& file = *shape.find("file");
    std::vector<Location> places;
    if (file.where.file) places.push_back(file.where);
    for (const fs::path& folder : folders) {
      if (std::error_code ignored; fs::exists(folder / file.text, ignored))
        places.push_back({Location::of((folder / "scenario.yaml").generic_string()).file, 1, 1});
    }
    std::string why = "the file was not found; name its scenario with 'carrysim view --scene'";
    for (const Location& place : places) {
      try {
        file.where = place;
        const std::shared_ptr<const ImportedShape> content = load_alone(shape, resources);
        by_hash_[content->hash()] = content;
        return;
      } catch (const InputError& error) {
        why = error.problems().front().message;
      }
    }
    const Node* hash = shape.find("hash");
    if (hash != nullptr && by_hash_.contains(hash->text)) return;
    std::string warning = fmt::format("{} {} is not drawn: {}", whose, file.text, why);
    if (std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(std::move(warning));
  });
}

Node FileShapes::attach_to(Page& page) const {
  Node ids = Node::map();
  for (const auto& entry : by_hash_) {
    const auto packed = [&] { return pack(shape_json(entry.second->shape())); };
    ids.add(entry.first, Node::of(page.attach_once(entry.first, packed)));
  }
  return ids;
}

Folders likely_folders(const fs::path& trace, const std::string& scenario_name) {
  const fs::path below = fs::path(scenario_name).parent_path();
  Folders bases{"."};
  for (fs::path folder = trace.parent_path(); folder.has_relative_path(); folder = folder.parent_path())
    bases.push_back(folder);
  Folders folders;
  try {
    if (const auto project = load::find_project(trace.parent_path()))
      folders.push_back(project->scenarios / below);
  } catch (const InputError&) {  // A trace opens without its project.
  }
  for (const fs::path& base : bases)
    folders.insert(folders.end(), {base / "scenarios" / below, base / below, base});
  return folders;
}

}  // namespace carrysim::report::html
