#include "assets/godot/text_file.hpp"

#include "core/text.hpp"
#include "platform/encoding.hpp"

namespace carrysim::assets::godot {
namespace {

class SectionParser {
 public:
  SectionParser(TextFile& file, Budget& entries) : file_(file), entries_(entries), rest_(file.text) {}

  void run() {
    file_.sections.push_back({.where = file_.where});
    for (skip(" \t\n"); !rest_.empty(); skip(" \t\n")) {
      if (rest_.starts_with("<<<<<<<")) throw InputError(here(), "the file has an unresolved merge conflict");
      if (rest_.front() == ';' || rest_.front() == '#') {
        take(rest_.find('\n'));
      } else if (rest_.front() == '[') {
        read_heading();
      } else {
        file_.sections.back().body.set(read_pair("\n;"));
      }
    }
  }

 private:
  Location here() const { return {file_.where.file, line_, column_}; }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    for (const char c : taken) {
      line_ += c == '\n' ? 1 : 0;
      column_ = c == '\n' ? 1 : column_ + ((static_cast<unsigned char>(c) & 0xC0U) != 0x80 ? 1 : 0);
    }
    return taken;
  }

  void skip(std::string_view spaces) { take(rest_.find_first_not_of(spaces)); }

  void read_heading() {
    entries_.spend(1, here());
    Section& section = file_.sections.emplace_back(Section{.where = here()});
    take(1);
    section.tag = take(rest_.find_first_of(" \t\n]"));
    for (skip(" \t\n"); !rest_.starts_with(']'); skip(" \t\n")) {
      if (rest_.empty() || rest_.front() == '[')
        throw InputError(section.where, "this heading has no closing ']'");
      section.header.set(read_pair(" \t\n]"));
    }
    take(1);
    if (const Value* id = section.header.find("id"))
      (section.tag == "ext_resource" ? file_.external : file_.internal)[resource_id(*id)] =
          file_.sections.size() - 1;
  }

  Value read_pair(std::string_view stops) {
    const Location start = here();
    entries_.spend(1, start);
    const std::size_t size =
        rest_.front() == '"' ? value_length(rest_, "=\n").value_or(0) : rest_.find_first_of("=\n");
    if (size >= rest_.size() || rest_[size] != '=')
      throw InputError(start, "expected 'name = value', not " + quote(rest_.substr(0, rest_.find('\n'))));
    const std::string_view key = without_spaces(take(size));
    take(1);
    skip(" \t");
    Value value{{}, key, &file_, line_, column_};
    const std::optional<std::size_t> length = value_length(rest_, stops);
    if (!length) throw InputError(here(), "the brackets or quotes of " + quote(key) + " do not close");
    value.raw = without_spaces(take(*length));
    return value;
  }

  TextFile& file_;
  Budget& entries_;
  std::string_view rest_;
  int line_ = 1;
  int column_ = 1;
};

}  // namespace

const Value* Properties::find(std::string_view name) const {
  for (std::size_t i = layers_.size(); i-- > 0;) {
    if (const Value* found = layers_[i]->find(name)) return found;
  }
  const auto found = own_.find(name);
  return found != own_.end() ? &found->second : nullptr;
}

bool Properties::flag(std::string_view name, bool otherwise) const {
  const Value* value = find(name);
  return value != nullptr ? value->flag() : otherwise;
}

double Properties::number(std::string_view name, double otherwise) const {
  const Value* value = find(name);
  return value != nullptr ? value->number() : otherwise;
}

Vec3 Properties::vec3(std::string_view name, Vec3 otherwise) const {
  const Value* value = find(name);
  return value != nullptr ? value->vec3() : otherwise;
}

std::string Properties::text(std::string_view name) const {
  const Value* value = find(name);
  return value != nullptr ? value->text() : "";
}

std::int64_t Properties::whole(std::string_view name, std::int64_t otherwise, std::int64_t least,
                               std::int64_t greatest) const {
  const Value* value = find(name);
  if (value == nullptr) return otherwise;
  const auto found = static_cast<std::int64_t>(value->number());
  if (static_cast<double>(found) != value->number() || found < least || found > greatest)
    throw value->is_not(fmt::format("a whole number from {} to {}", least, greatest));
  return found;
}

TextFile::TextFile(std::string_view bytes, const std::filesystem::path& file, Budget& entries)
    : where(Location::of(file.generic_string())), text(platform::decode_ascii_format(bytes, where, {})) {
  SectionParser(*this, entries).run();
}

const Properties& TextFile::body_of(std::string_view tag) const {
  static const Properties none;
  const auto found = std::ranges::find(sections, tag, &Section::tag);
  return found != sections.end() ? found->body : none;
}

std::string resource_id(const Value& id) { return id.raw.starts_with('"') ? id.text() : std::string(id.raw); }

}  // namespace carrysim::assets::godot
