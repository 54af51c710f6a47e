#include "carry/plugin/declaration.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <memory>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scenario/caps.hpp"

namespace carrysim::carry {
namespace {

constexpr std::size_t most_settings = 1000;
constexpr std::size_t most_state_bytes = std::size_t{1} << 30U;
constexpr const char* name_rule = "a name is letters, digits and underscores, and starts with no digit";

std::string text_or_empty(const char* text) { return text != nullptr ? text : ""; }

/// Such a name can stand in a `--set` path, and in YAML without quotes.
bool is_plain_name(const std::string& name) {
  const std::string lower = lowercase(name);
  return !name.empty() && name.size() <= caps::name_bytes && (name[0] < '0' || name[0] > '9') &&
         lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

/// What is wrong with a setting, or nothing.
std::string flaw_of(const ModelKey& setting) {
  if (!is_plain_name(setting.name)) return std::string("but ") + name_rule;
  if (setting.kind == ModelKey::Kind::choice && setting.words.empty()) return "as a choice of no words";
  std::set<std::string> seen;
  for (const std::string& word : setting.words) {
    if (!is_plain_name(word)) return fmt::format("with the choice {}, but {}", quote(word), name_rule);
    if (!seen.insert(lowercase(word)).second) return fmt::format("with the choice {} twice", quote(word));
  }
  if (!(setting.min <= setting.max))
    return fmt::format("with a min of {} and a max of {}", setting.min, setting.max);
  if (!(setting.fallback >= setting.min && setting.fallback <= setting.max)) {
    return fmt::format("with a default of {}, outside its range from {} to {}", setting.fallback, setting.min,
                       setting.max);
  }
  if (setting.kind != ModelKey::Kind::number && setting.fallback != std::floor(setting.fallback))
    return fmt::format("with a default of {}, which is not a whole number", setting.fallback);
  return "";
}

ModelKey copy_of(const carrysim_setting& declared) {
  ModelKey setting{.name = text_or_empty(declared.name),
                   .doc = text_or_empty(declared.description),
                   .kind = static_cast<ModelKey::Kind>(declared.type),
                   .fallback = declared.default_value};
  if (declared.type == CARRYSIM_BOOLEAN) {
    setting.max = 1;
  } else if (declared.type == CARRYSIM_CHOICE) {
    for (const char* const* word = declared.choices; word != nullptr && *word != nullptr; ++word)
      setting.words.emplace_back(*word);
    setting.max = static_cast<double>(setting.words.size()) - 1;
  } else {
    const bool is_unbounded = declared.min == 0 && declared.max == 0;
    setting.min = is_unbounded ? -caps::magnitude : std::max(declared.min, -caps::magnitude);
    setting.max = is_unbounded ? caps::magnitude : std::min(declared.max, caps::magnitude);
  }
  return setting;
}

/// The state of one grab by a model in C.
class GrabState {
 public:
  explicit GrabState(const carrysim_model& model)
      : model_(model), bytes_(model.state_size / sizeof(Block) + 1) {}
  GrabState(const GrabState&) = delete;
  GrabState& operator=(const GrabState&) = delete;
  ~GrabState() {
    if (model_.cleanup != nullptr) model_.cleanup(bytes_.data());
  }

  void drive(const carrysim_input& input, carrysim_answer& answer) {
    model_.drive(&input, bytes_.data(), &answer);
  }

 private:
  struct alignas(std::max_align_t) Block {
    std::array<std::byte, alignof(std::max_align_t)> bytes;
  };

  carrysim_model model_;
  std::vector<Block> bytes_;
};

}  // namespace

ModelType declare_model(const char* name, std::uint32_t flags, std::span<const carrysim_setting> settings,
                        const std::string& plugin) {
  ModelType model{.name = text_or_empty(name),
                  .shares_load = (flags & CARRYSIM_SHARES_LOAD) != 0,
                  .leashed = (flags & CARRYSIM_LEASHED) != 0,
                  .uses_force = true,
                  .is_custom = true,
                  .plugin = plugin};
  const auto refuse = [&](const std::string& why) { return InputError({}, model.title() + " " + why); };
  if (!is_plain_name(model.name)) throw refuse(std::string("is misnamed: ") + name_rule);
  if (flags > (CARRYSIM_SHARES_LOAD | CARRYSIM_LEASHED)) throw refuse("has an unknown flag");
  if (settings.size() > most_settings) throw refuse(fmt::format("has over {} settings", most_settings));

  std::set<std::string> seen;
  for (const carrysim_setting& declared : settings) {
    const ModelKey& setting = model.keys.emplace_back(copy_of(declared));
    const bool has_type = declared.type >= CARRYSIM_NUMBER && declared.type <= CARRYSIM_CHOICE;
    const std::string flaw = !has_type                           ? "with an unknown type"
                             : !seen.insert(setting.name).second ? "twice"
                                                                 : flaw_of(setting);
    if (!flaw.empty()) throw refuse(fmt::format("declares {} {}", quote(setting.name), flaw));
  }
  return model;
}

std::shared_ptr<const ModelType> model_in_c(const carrysim_model& declared, const std::string& plugin) {
  const std::size_t count = declared.settings != nullptr ? declared.setting_count : 0;
  ModelType model = declare_model(declared.name, declared.flags, {declared.settings, count}, plugin);
  const auto refuse = [&](const char* why) { return InputError({}, model.title() + " " + why); };
  if (count != declared.setting_count) throw refuse("has a setting_count, but no settings");
  if (declared.drive == nullptr) throw refuse("has no drive function");
  if (declared.state_size > most_state_bytes) throw refuse("has a state_size of over 1 GiB");

  return with_code(std::move(model), [declared]() -> Drive {
    return [state = std::make_shared<GrabState>(declared)](
               const carrysim_input& input, carrysim_answer& answer) { state->drive(input, answer); };
  });
}

}  // namespace carrysim::carry
