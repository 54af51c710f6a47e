#include "carry/plugin/declaration.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <cstring>
#include <memory>
#include <set>

#include "carry/borrowed_keys.hpp"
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
  if (setting.kind == ModelKey::Kind::limit && setting.fallback == infinity) return "";
  if (!(setting.fallback >= setting.min && setting.fallback <= setting.max)) {
    return fmt::format("with a default of {}, outside its range from {} to {}", setting.fallback, setting.min,
                       setting.max);
  }
  if (setting.kind != ModelKey::Kind::number && setting.kind != ModelKey::Kind::limit &&
      setting.fallback != std::floor(setting.fallback))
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

/// Returns what is wrong with them, or nothing.
std::string copy_keys(const carrysim_model& declared, ModelType& model) {
  if (declared.settings == nullptr && declared.setting_count > 0)
    return "has a setting_count, but no settings";
  if (declared.setting_count > most_settings) return fmt::format("has over {} settings", most_settings);
  std::set<std::string> seen;
  for (const carrysim_setting& own : std::span(declared.settings, declared.setting_count)) {
    const ModelKey& setting = model.keys.emplace_back(copy_of(own));
    const bool has_type = own.type >= CARRYSIM_NUMBER && own.type <= CARRYSIM_LIMIT;
    const std::string flaw = !has_type                           ? "with an unknown type"
                             : !seen.insert(setting.name).second ? "twice"
                                                                 : flaw_of(setting);
    if (!flaw.empty()) return fmt::format("declares {} {}", quote(setting.name), flaw);
  }
  for (const char* const* name = declared.borrowed_settings; name != nullptr && *name != nullptr; ++name) {
    if (!borrowed_value({}, *name))
      return fmt::format("borrows {}, which is no tuning key of the built-in models", quote(*name));
    if (!seen.insert(*name).second) return fmt::format("has {} twice", quote(*name));
    model.shared_keys.emplace_back(*name);
  }
  return "";
}

}  // namespace

ModelType declare_model(const carrysim_model& declared, const std::string& plugin) {
  const auto has = [&](std::uint32_t flag) { return (declared.flags & flag) != 0; };
  ModelType model{.name = text_or_empty(declared.name),
                  .code = declared,
                  .shares_load = has(CARRYSIM_SHARES_LOAD),
                  .leashed = has(CARRYSIM_LEASHED),
                  .uses_force = true,
                  .rides_surface = has(CARRYSIM_RIDES_SURFACE),
                  .max_release_speed = declared.max_release_speed,
                  .needs_ticks = has(CARRYSIM_NEEDS_TICKS),
                  .is_custom = true,
                  .plugin = plugin};
  if (!(model.max_release_speed > 0)) model.max_release_speed = infinity;
  const auto refuse = [&](const std::string& why) { return InputError({}, model.title() + " " + why); };
  if (!is_plain_name(model.name)) throw refuse(std::string("is misnamed: ") + name_rule);
  if (declared.flags >= 2 * CARRYSIM_HOLDS_LIMBS) throw refuse("has an unknown flag");
  if (const std::string flaw = copy_keys(declared, model); !flaw.empty()) throw refuse(flaw);
  if (declared.drive == nullptr) throw refuse("has no drive function");
  if (std::max(declared.state_size, declared.run_state_size) > most_state_bytes)
    throw refuse("has a state_size of over 1 GiB");
  return model;
}

carrysim_model in_full(const carrysim_model* declared, std::uint32_t version) {
  constexpr std::array<std::size_t, CARRYSIM_PLUGIN_VERSION> sizes{
      offsetof(carrysim_model, borrowed_settings), sizeof(carrysim_model), sizeof(carrysim_model)};
  carrysim_model model{};
  std::memcpy(&model, declared, sizes.at(version - 1));
  return model;
}

ModelType declare_function(const char* name, std::uint32_t flags, std::span<const carrysim_setting> settings,
                           Drive drive) {
  const auto prototype = std::make_shared<const Drive>(std::move(drive));
  carrysim_model code{.name = name,
                      .flags = flags,
                      .settings = settings.data(),
                      .setting_count = settings.size(),
                      .state_size = sizeof(Drive*),
                      .user_data = prototype.get()};
  code.cleanup = [](void* state) { delete *static_cast<Drive**>(state); };
  code.drive = [](const carrysim_input* input, void* state, carrysim_answer* answer) {
    Drive*& own = *static_cast<Drive**>(state);
    if (own == nullptr) own = new Drive(*static_cast<const Drive*>(input->user_data));
    (*own)(*input, *answer);
  };
  if (!*prototype) code.drive = nullptr;
  ModelType model = declare_model(code, "");
  model.user_data = prototype;
  return model;
}

}  // namespace carrysim::carry
