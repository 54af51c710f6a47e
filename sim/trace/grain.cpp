#include "trace/grain.hpp"

#include "core/json_text.hpp"

namespace carrysim::trace {
namespace {

double power_of_ten(int exponent) { return exponent == 0 ? 1 : 10 * power_of_ten(exponent - 1); }

/// `usual` is the tolerance that the fewest decimals serve.
int decimals_for(double tolerance, double usual) {
  int more = 0;
  while (Grain::fewest_decimals + more < Grain::most_decimals &&
         tolerance * power_of_ten(more) < usual * 0.999)
    ++more;
  return Grain::fewest_decimals + more;
}

std::int64_t to_units(double value, double scale) {
  return std::abs(value * scale) < not_a_number / 2.0 ? nearest_integer(value * scale) : not_a_number;
}

double from_units(std::int64_t units, double scale) {
  return units == not_a_number ? std::nan("") : static_cast<double>(units) / scale;
}

// Where the motion lies among the numbers, as in for_each_field().
constexpr std::size_t at_p = 0;
constexpr std::size_t at_q = 3;
constexpr std::size_t at_v = 7;
constexpr std::size_t at_w = 10;
constexpr std::size_t after_motion = 13;

void put(Numbers& numbers, std::size_t at, Vec3 value, double scale) {
  numbers[at] = to_units(value.x, scale);
  numbers[at + 1] = to_units(value.y, scale);
  numbers[at + 2] = to_units(value.z, scale);
}

Vec3 vector_at(const Numbers& numbers, std::size_t at, double scale) {
  return {from_units(numbers[at], scale), from_units(numbers[at + 1], scale),
          from_units(numbers[at + 2], scale)};
}

}  // namespace

// A velocity's unit is a twentieth of its tolerance, and several times what the rounding of a pose can add to
// it.
Grain::Grain(int position, int rotation, double tick_rate) : position_(position), rotation_(rotation) {
  const auto set = [&](Measure measure, double scale) { scales_[static_cast<std::size_t>(measure)] = scale; };
  set(Measure::position, power_of_ten(position));
  set(Measure::rotation, power_of_ten(rotation));
  set(Measure::angle, power_of_ten(rotation - 2));
  set(Measure::velocity, power_of_ten(position) / (5 * tick_rate));
  set(Measure::spin, power_of_ten(rotation) / (8 * tick_rate));
  set(Measure::explanation, 1000);
}

Grain Grain::within(const Tolerance& tolerance, double tick_rate) {
  return {decimals_for(tolerance.position, 0.001), decimals_for(tolerance.rotation, 0.1), tick_rate};
}

Numbers NumberCode::at_rest() const {
  Numbers numbers{};
  numbers[at_q + 3] = to_units(1, grain_->scale(Measure::rotation));
  return numbers;
}

/// Takes the pose out of `numbers`, and gives it with the velocities that would have led there.
Motion NumberCode::move_to(const Numbers& numbers, double dt) {
  const double scale = grain_->scale(Measure::rotation);
  const Vec3 axis = vector_at(numbers, at_q, scale);
  const Pose before = std::exchange(pose_, {vector_at(numbers, at_p, grain_->scale(Measure::position)),
                                            {axis.x, axis.y, axis.z, from_units(numbers[at_q + 3], scale)}});
  has_moved_ = dt > 0 && pose_ != before;
  if (!has_moved_) return {pose_};
  const Quat turn = pose_.rotation * inverse(before.rotation);
  // The start of the series for asin, since a reader must be able to get the same bits.
  const double stretch = (turn.w < 0 ? -2 : 2) * (1 + dot(turn.vector(), turn.vector()) / 6);
  return {pose_, (pose_ * center_ - before * center_) / dt, turn.vector() * stretch / dt};
}

Numbers NumberCode::encode(const State& state, const Pose& origin, double dt) {
  Numbers numbers{};
  put(numbers, at_p, origin.position, grain_->scale(Measure::position));
  put(numbers, at_q, origin.rotation.vector(), grain_->scale(Measure::rotation));
  numbers[at_q + 3] = to_units(origin.rotation.w, grain_->scale(Measure::rotation));
  const Motion implied = move_to(numbers, dt);
  put(numbers, at_v, state.velocity - implied.velocity, grain_->scale(Measure::velocity));
  put(numbers, at_w, state.angular_velocity - implied.angular_velocity, grain_->scale(Measure::spin));
  std::size_t at = after_motion;
  for_each_field(
      [&]<class T>(const Field& field, const T& value) {
        if (field.always_written) return;
        const double scale = grain_->scale(field.measure);
        if constexpr (std::is_same_v<T, double>) numbers[at] = to_units(value, scale);
        if constexpr (std::is_same_v<T, Vec3>) put(numbers, at, value, scale);
        if constexpr (std::is_same_v<T, std::optional<Vec3>>) {
          if (value) put(numbers, at, *value, scale);
        }
        at += width_of<T>;
      },
      state);
  return numbers;
}

void NumberCode::decode(const Numbers& numbers, double dt, State& state) {
  const Motion implied = move_to(numbers, dt);
  state.pose = {implied.pose.position, unit_rotation(implied.pose.rotation)};
  state.velocity = implied.velocity + vector_at(numbers, at_v, grain_->scale(Measure::velocity));
  state.angular_velocity = implied.angular_velocity + vector_at(numbers, at_w, grain_->scale(Measure::spin));
  std::size_t at = after_motion;
  for_each_field(
      [&]<class T>(const Field& field, T& value) {
        if (field.always_written) return;
        const double scale = grain_->scale(field.measure);
        if constexpr (std::is_same_v<T, double>) value = from_units(numbers[at], scale);
        if constexpr (std::is_same_v<T, Vec3>) value = vector_at(numbers, at, scale);
        if constexpr (std::is_same_v<T, std::optional<Vec3>>) {
          if (value) value = vector_at(numbers, at, scale);
        }
        at += width_of<T>;
      },
      state);
}

}  // namespace carrysim::trace
