#pragma once

#include <carrysim/plugin.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scene/world.hpp"

namespace carrysim::carry {

/// A key under `carry` that one model declares. Every kind of value is held as a number.
struct ModelKey {
  enum class Kind {
    number,
    integer,
    boolean,
    choice,
    limit  ///< A number, or `off`, which is held as infinity.
  };

  std::string name;
  std::string doc;
  Kind kind = Kind::number;
  double fallback = 0;
  double min = 0;
  double max = 0;
  std::vector<std::string> words;  ///< Of a choice.
};

/// All that the rest of the program knows of a carry model, built in or not.
struct ModelType {
  std::string name;
  carrysim_model code{};                  ///< Only its functions, sizes, flags and user data are still good.
  std::shared_ptr<const void> user_data;  ///< Keeps that alive, if it is ours.

  std::vector<ModelKey> keys;            ///< Its own. Their values are in CarrySettings::values.
  std::vector<std::string> shared_keys;  ///< The tuning fields of CarrySettings that it reads.

  bool shares_load = false;  ///< If not, it is a body's one carrier, and stops the body when it grabs.
  bool leashed = false;      ///< The default of `leash.enabled`.
  bool uses_force = false;   ///< It may answer with a force or a joint, and so be subject to `carry_damping`.
  bool rides_surface = false;           ///< It works in the carrier's frame, whatever `damping_frame` says.
  double max_release_speed = infinity;  ///< The default, in m/s.
  bool needs_ticks = false;             ///< It cannot take `update: frame`.

  /// Appends warnings of settings that are known to go wrong with it.
  void (*warn)(const Scene&, const Player&, std::vector<Diagnostic>&) = nullptr;

  bool is_custom = false;  ///< From a plugin, or registered by a program.
  std::string plugin;      ///< The file, as typed.

  /// For messages.
  std::string title() const { return "the model '" + name + "'" + (plugin.empty() ? "" : " of " + plugin); }
};

using ModelTypes = std::vector<std::shared_ptr<const ModelType>>;

/// The default comes first.
const ModelTypes& built_in_models();

}  // namespace carrysim::carry
