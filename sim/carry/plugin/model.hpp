#pragma once

#include <string>

#include "carry/model.hpp"
#include "scenario/custom_model.hpp"

namespace carrysim {

class Surroundings;

/// Runs a user's model through the C interface, and trusts nothing that it answers.
class Custom final : public CarryModel {
 public:
  explicit Custom(const CarrySettings& settings) : settings_(settings), title_(settings.custom->title()) {}
  ~Custom() override;

  Command drive(const CarryInput& input) override;

 private:
  carrysim_input describe(const CarryInput& input, Surroundings& surroundings) const;
  void ask(const carrysim_input& question, carrysim_answer& answer);

  const CarrySettings& settings_;
  std::string title_;
  std::string scenario_;
  CustomModel::Drive drive_;  ///< Empty until the first tick.
  Tick tick_ = 0;
  Tick held_ticks_ = 0;
};

}  // namespace carrysim
