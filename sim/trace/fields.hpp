#pragma once

#include <stdexcept>

#include "scene/snapshot.hpp"

namespace carrysim::trace {

/// What a number in a state measures, which decides how a diff compares it.
enum class Measure {
  exact,
  position,
  rotation,
  angle,  ///< Degrees.
  velocity,
  spin,
  explanation  ///< Shows why a body moved. A difference never fails a diff by itself.
};

struct Field {
  const char* name;
  Measure measure = Measure::exact;
  bool always_written = false;  ///< The others are left out when they have their default.
};

/// A stored rotation, without its rounding. Throws std::invalid_argument if it is far from one.
inline Quat unit_rotation(Quat q) {
  if (std::abs(dot(q.vector(), q.vector()) + q.w * q.w - 1) > 0.01)
    throw std::invalid_argument("'q' must be a unit quaternion");
  return normalized(q);
}

/// The one list of a state's fields in a trace, for the writer, the reader and the diff. Calls
/// `visit(field, member...)` with the same member of each of `states`.
template <class Visit, class... States>
void for_each_field(Visit visit, States&... states) {
  visit(Field{"p", Measure::position, true}, states.pose.position...);
  visit(Field{"q", Measure::rotation, true}, states.pose.rotation...);
  visit(Field{"v", Measure::velocity, true}, states.velocity...);
  visit(Field{"w", Measure::spin, true}, states.angular_velocity...);
  visit(Field{"present"}, states.present...);
  visit(Field{"warped"}, states.warped...);
  visit(Field{"passes_through"}, states.passes_through...);
  visit(Field{"asleep"}, states.asleep...);
  visit(Field{"frozen"}, states.frozen...);
  visit(Field{"jiggled"}, states.jiggled...);
  visit(Field{"carriers"}, states.carriers...);
  visit(Field{"joined"}, states.joined...);
  visit(Field{"pitch", Measure::angle}, states.pitch...);
  visit(Field{"hold_point", Measure::position}, states.hold_point...);
  visit(Field{"grounded"}, states.grounded...);
  visit(Field{"ground"}, states.ground...);
  visit(Field{"holding"}, states.holding...);
  visit(Field{"force", Measure::explanation}, states.force...);
  visit(Field{"command", Measure::explanation}, states.command...);
  visit(Field{"blocked"}, states.blocked...);
  visit(Field{"leash"}, states.leash...);
  visit(Field{"crouched"}, states.crouched...);
  visit(Field{"eye_drop", Measure::explanation}, states.eye_drop...);
}

}  // namespace carrysim::trace
