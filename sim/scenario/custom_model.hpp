#pragma once

#include <functional>
#include <string>
#include <vector>

struct carrysim_answer;
struct carrysim_input;

// Carry models that users supply, through a plugin or the library.
namespace carrysim {

/// A key under `carry`. Every kind of value is held as a number.
struct CustomSetting {
  enum class Kind { number, integer, boolean, choice };

  std::string name;
  std::string doc;
  Kind kind = Kind::number;
  double fallback = 0;
  double min = 0;
  double max = 0;
  std::vector<std::string> words;  ///< Of a choice.
};

struct CustomModel {
  /// Answers for one grab, and owns that grab's state.
  using Drive = std::function<void(const carrysim_input&, carrysim_answer&)>;

  std::string name;
  std::string plugin;  ///< The file, as typed. Empty for a model that a program registered.
  bool shares_load = false;
  bool leashed = false;
  std::vector<CustomSetting> settings;
  std::function<Drive()> begin_grab;

  /// For messages.
  std::string title() const { return "the model '" + name + "'" + (plugin.empty() ? "" : " of " + plugin); }
};

}  // namespace carrysim
