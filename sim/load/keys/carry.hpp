#pragma once

#include "carry/model_type.hpp"
#include "load/keys/types.hpp"
#include "scenario/player.hpp"

namespace carrysim::load::keys {

/// A player's `carry`, which may also name one of `custom`. That model's keys win over built-in keys of the
/// same name, so a key that a later release adds breaks no plugin. It writes any model, listed or not.
Type<CarrySettings> carry_with(const carry::ModelTypes& custom);

/// Whether the model itself uses this key of `carry`.
bool reads(const carry::ModelType& model, std::string_view key);

bool is_built_in_model(std::string_view name);

/// Whether carrysim itself acts on this key of `carry`, whatever the model.
bool is_common_carry_key(std::string_view key);

/// Whether it is one of those that no model may declare for itself.
bool is_reserved_carry_key(std::string_view key);

}  // namespace carrysim::load::keys
