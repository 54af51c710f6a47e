#pragma once

#include <string>
#include <vector>

#include "carry/model_type.hpp"
#include "load/keys/types.hpp"
#include "scenario/scenario.hpp"

namespace carrysim::load {

/// The scenario format with custom models added to it. Constant, and so shared by threads.
class ModelCatalog {
 public:
  /// Throws InputError if a model takes a name or a key that is not free.
  explicit ModelCatalog(carry::ModelTypes models);

  /// Stands for plugins that could not be loaded. Every scenario is then refused with these words, so that
  /// each report of a command says what did not run, and why.
  static ModelCatalog refusing(std::string why);

  const carry::ModelTypes& models() const { return models_; }
  const keys::Type<Scenario>& format() const { return format_; }
  const std::string& refusal() const { return refusal_; }

  /// The files that the models came from, each once.
  std::vector<std::string> plugins() const;

 private:
  carry::ModelTypes models_;
  keys::Type<Scenario> format_;
  std::string refusal_;
};

/// A trace's settings, less each custom model and its keys. They then load with no plugin, for the checks
/// alone, which do not care what moved a body.
Node without_custom_models(Node settings);

}  // namespace carrysim::load
