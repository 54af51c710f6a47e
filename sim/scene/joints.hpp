#pragma once

#include <map>
#include <vector>

#include "scenario/scenario.hpp"

namespace carrysim::inline scene {

/// Which of a scenario's joints hold at present, and so which bodies hang together.
class Joints {
 public:
  /// All are broken at first. `joints` must outlive this.
  explicit Joints(const std::vector<Joint>& joints);

  std::size_t size() const { return joints_.size(); }
  const Joint& operator[](std::size_t index) const { return joints_[index]; }

  bool is_intact(std::size_t index) const { return intact_[index]; }
  void set_intact(std::size_t index, bool intact) { intact_[index] = intact; }

  /// The intact joints at either end of which `body` is.
  std::vector<std::size_t> at(EntityId body) const;

 private:
  const std::vector<Joint>& joints_;
  std::vector<bool> intact_;
  std::multimap<EntityId, std::size_t> by_end_;
};

/// A scenario's joints with none of them broken.
Joints intact_joints(const Scenario& scenario);

/// `body`, and then the dynamic bodies that are jointed to it, however indirectly. Two that hang from one
/// wall are no assembly.
std::vector<EntityId> assembly_of(const Scenario& scenario, const Joints& joints, EntityId body);

}  // namespace carrysim::inline scene
