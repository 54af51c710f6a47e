#pragma once

#include <string>

#include "load/keys/record.hpp"
#include "scenario/scenario.hpp"

// The key tables, which together are the scenario format. Each is built once.
namespace carrysim::load::keys {

const Type<Scenario>& scenario();

const Type<Body>& body();
const Type<Joint>& joint();
const Type<Pile>& pile();
const Type<Player>& player();
const Type<Step>& step();
const Type<Incident>& incident();
const Type<Limits>& limits();
const Type<Condition>& condition();
const Type<Expectation>& expectation();
const Type<FailurePattern>& failure_pattern();
const Type<Part>& part();

const Type<CarrySettings>& shared_carry();  ///< Without `model`, or any model's own keys.

/// The same tables around another `carry`, which is how custom models join the format.
Type<Player> player_with(const Type<CarrySettings>& carry);
Type<Scenario> scenario_with(const Type<Player>& player);

/// A name or `[x, y, z]`; or, if it `may_be_flat`, `[x, z]`.
Type<Place> place(bool may_be_flat = false);

/// The key `below`. Settings hold the `position` that it led to instead.
Type<std::optional<Place>> below();
void check_below(const Node& node, Diagnostics& problems);

const Record<Body>& body_shapes();
const Type<ShapeFile>& collider();
const Record<Layers>& layers();

inline constexpr Bounds sizes{0.001, 100'000};   ///< m. Bullet's collision margins need a millimeter.
inline constexpr Bounds coordinates{-1e6, 1e6};  ///< m.

// The key tables, for people and for editors.

std::string reference_markdown(const Form& format = *scenario().form);
Node json_schema(const Form& format = *scenario().form);

}  // namespace carrysim::load::keys
