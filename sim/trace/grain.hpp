#pragma once

#include <array>
#include <cstdint>

#include "scenario/scenario.hpp"
#include "trace/fields.hpp"

// A golden holds the numbers of a state as whole multiples of a unit.
namespace carrysim::trace {

/// How finely a trace holds its numbers.
class Grain {
 public:
  static constexpr int fewest_decimals = 5;
  static constexpr int most_decimals = 8;

  /// That of a full trace.
  Grain() { scales_.fill(1e6); }

  /// That of a golden, with so many decimals of meters and of a quaternion.
  Grain(int position, int rotation, double tick_rate);

  /// A hundredth of the tolerance, or finer.
  static Grain within(const Tolerance& tolerance, double tick_rate);

  int position_decimals() const { return position_; }
  int rotation_decimals() const { return rotation_; }

  /// How many units make a meter, a degree, a m/s and so on.
  double scale(Measure measure) const { return scales_[static_cast<std::size_t>(measure)]; }

  bool operator==(const Grain&) const = default;

 private:
  int position_ = 6;
  int rotation_ = 6;
  std::array<double, 7> scales_{};
};

/// Those of all the fields that have any, in the order of for_each_field().
using Numbers = std::array<std::int64_t, 24>;

/// Stands for a value that has blown up. All others are under half of it.
inline constexpr std::int64_t not_a_number = 2'000'000'000'000'000;

/// How many numbers a field has. An optional vector also has a flag, which says whether it is there.
template <class T>
inline constexpr std::size_t width_of =
    std::is_same_v<T, Quat>                                             ? 4
    : std::is_same_v<T, Vec3> || std::is_same_v<T, std::optional<Vec3>> ? 3
    : std::is_same_v<T, double>                                         ? 1
                                                                        : 0;

/// Calls `visit(field, first, width)` for each field that has numbers.
template <class Visit>
void for_each_numeric_field(Visit visit) {
  static const State any;
  std::size_t first = 0;
  for_each_field(
      [&]<class T>(const Field& field, const T& /*value*/) {
        if constexpr (width_of < T >> 0) visit(field, first, width_of<T>);
        first += width_of<T>;
      },
      any);
}

/// Turns one entity's states into numbers, or back, sample by sample. Of the velocities it keeps only what
/// the change of pose since the sample before does not explain, which is mostly nothing.
class NumberCode {
 public:
  /// `center` is that of its mass, from its origin.
  NumberCode(const Grain& grain, Vec3 center) : grain_(&grain), center_(center) {}

  /// Those of a state that is at its defaults.
  Numbers at_rest() const;

  /// `origin` stands in for the state's pose. `dt` is the time since the sample before, and 0 for the first.
  Numbers encode(const State& state, const Pose& origin, double dt);

  /// Leaves the other fields, and whether an optional vector is there, as they are.
  void decode(const Numbers& numbers, double dt, State& state);

  /// Whether the last sample had another pose than the one before. Then the next must be coded too, changed
  /// or not.
  bool has_moved() const { return has_moved_; }

 private:
  Motion move_to(const Numbers& numbers, double dt);

  const Grain* grain_;
  Vec3 center_;
  Pose pose_;
  bool has_moved_ = false;
};

}  // namespace carrysim::trace
