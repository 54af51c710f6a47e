#include "dynamics/jolt/module/drives.hpp"

namespace carrysim::dynamics::jolt {
namespace {

/// Jolt's own motors solve their axes in turn, cap each by itself, and take the place of a joint's friction.
/// This solves all rows at once, since ten rounds in turn leave a body that is held by its end sagging.
class DriveConstraint final : public JPH::TwoBodyConstraint {
 public:
  DriveConstraint(Drive& drive, JPH::Body& body, JPH::Body& other)
      : TwoBodyConstraint(body, other, Settings()), rows_(drive.rows()) {}

  void SetupVelocityConstraint(float /*dt*/) override {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      yields_[i] = {yield_of(*mBody1, rows_[i].linear, rows_[i].turns_body),
                    yield_of(*mBody2, -rows_[i].linear, rows_[i].turns_other)};
      for (std::size_t k = 0; k < rows_.size(); ++k) coupling_[k][i] = speed_along(rows_[k], yields_[i]);
      coupling_[i][i] += rows_[i].softness;
    }
  }

  void WarmStartVelocityConstraint(float /*ratio*/) override {
    for (std::size_t i = 0; i < rows_.size(); ++i) push(i, rows_[i].impulse);
  }

  bool SolveVelocityConstraint(float /*dt*/) override {
    const Twists now{twist_of(*mBody1), twist_of(*mBody2)};
    Column wanted{};  // What the coupling must make of the whole impulses.
    Column impulses{};
    for (std::size_t i = 0; i < rows_.size(); ++i) impulses[i] = rows_[i].impulse;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      wanted[i] = rows_[i].speed - speed_along(rows_[i], now) - rows_[i].softness * impulses[i] +
                  product(coupling_[i], impulses);
    }
    const Column free = solve_unbounded(wanted);
    if (is_within_bounds(free)) {
      impulses = free;
    } else {
      solve_in_turn(wanted, impulses);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      push(i, impulses[i] - rows_[i].impulse);
      rows_[i].impulse = impulses[i];
    }
    return true;
  }

  // It has no positions to mend, does not outlast its step, and is never saved.
  bool SolvePositionConstraint(float /*dt*/, float /*baumgarte*/) override { return false; }
  void NotifyShapeChanged(const JPH::BodyID& /*body*/, JPH::Vec3Arg /*shift*/) override {}
  void ResetWarmStart() override {}
  JPH::EConstraintSubType GetSubType() const override { return JPH::EConstraintSubType::User1; }
  JPH::Ref<JPH::ConstraintSettings> GetConstraintSettings() const override { return nullptr; }
  JPH::Mat44 GetConstraintToBody1Matrix() const override { return JPH::Mat44::sIdentity(); }
  JPH::Mat44 GetConstraintToBody2Matrix() const override { return JPH::Mat44::sIdentity(); }

 private:
  struct Settings final : JPH::TwoBodyConstraintSettings {
    TwoBodyConstraint* Create(JPH::Body& /*a*/, JPH::Body& /*b*/) const override { return nullptr; }
  };

  struct Twist {
    Vec3 linear;
    Vec3 angular;
  };
  using Twists = std::array<Twist, 2>;
  using Column = std::array<double, Drive::most_rows>;

  static Twist twist_of(const JPH::Body& body) {
    return {from_jolt(body.GetLinearVelocity()), from_jolt(body.GetAngularVelocity())};
  }

  static Twist yield_of(const JPH::Body& body, Vec3 linear, Vec3 angular) {
    if (!body.IsDynamic()) return {};
    return {linear * body.GetMotionProperties()->GetInverseMass(),
            from_jolt(body.GetInverseInertia().Multiply3x3(to_jolt(angular)))};
  }

  static double speed_along(const Drive::Row& row, const Twists& of) {
    return dot(row.linear, of[0].linear - of[1].linear) + dot(row.turns_body, of[0].angular) +
           dot(row.turns_other, of[1].angular);
  }

  static double product(const Column& a, const Column& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
    return sum;
  }

  void push(std::size_t row, double impulse) {
    for (const auto& [body, yield] : {std::pair{mBody1, yields_[row][0]}, {mBody2, yields_[row][1]}}) {
      if (!body->IsDynamic()) continue;
      body->GetMotionProperties()->AddLinearVelocityStep(to_jolt(yield.linear * impulse));
      body->GetMotionProperties()->AddAngularVelocityStep(to_jolt(yield.angular * impulse));
    }
  }

  double bound(std::size_t row, const Column& impulses) const {
    double left = rows_[row].most * rows_[row].most;
    for (std::size_t i = row - static_cast<std::size_t>(rows_[row].shares); i < row; ++i)
      left -= impulses[i] * impulses[i];
    return std::sqrt(std::max(left, 0.0));
  }

  bool is_within_bounds(const Column& impulses) const {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (!std::isfinite(impulses[i]) || std::abs(impulses[i]) > bound(i, impulses)) return false;
    }
    return true;
  }

  /// By Gauss-Jordan elimination. The coupling is positive definite, and so needs no pivoting.
  Column solve_unbounded(Column x) const {
    auto matrix = coupling_;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      for (std::size_t k = 0; k < rows_.size(); ++k) {
        if (k == i) continue;
        const double share = matrix[k][i] / matrix[i][i];
        for (std::size_t j = i; j < rows_.size(); ++j) matrix[k][j] -= share * matrix[i][j];
        x[k] -= share * x[i];
      }
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) x[i] /= matrix[i][i];
    return x;
  }

  void solve_in_turn(const Column& wanted, Column& impulses) const {
    constexpr int rounds = 16;
    for (int round = 0; round < rounds; ++round) {
      for (std::size_t i = 0; i < rows_.size(); ++i) {
        const double most = bound(i, impulses);
        const double more = (wanted[i] - product(coupling_[i], impulses)) / coupling_[i][i];
        impulses[i] = std::clamp(impulses[i] + more, -most, most);
      }
    }
  }

  std::span<Drive::Row> rows_;
  std::array<Twists, Drive::most_rows> yields_;  ///< What a unit of each row's impulse does to the bodies,
  std::array<Column, Drive::most_rows> coupling_{};  ///< and so to each row.
};

}  // namespace

JPH::Ref<JPH::Constraint> make_drive(Drive& drive, JPH::Body& body, JPH::Body& other) {
  return new DriveConstraint(drive, body, other);
}

}  // namespace carrysim::dynamics::jolt
