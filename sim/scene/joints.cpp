#include "scene/joints.hpp"

namespace carrysim::inline scene {

Joints::Joints(const std::vector<Joint>& joints) : joints_(joints), intact_(joints.size()) {
  for (std::size_t i = 0; i < joints.size(); ++i) {
    by_end_.emplace(joints[i].body.id(), i);
    by_end_.emplace(joints[i].other.id(), i);
  }
}

std::vector<std::size_t> Joints::at(EntityId body) const {
  std::vector<std::size_t> found;
  for (auto [end, last] = by_end_.equal_range(body); end != last; ++end) {
    if (intact_[end->second]) found.push_back(end->second);
  }
  return found;
}

Joints intact_joints(const Scenario& scenario) {
  Joints joints(scenario.joints);
  for (std::size_t i = 0; i < joints.size(); ++i) joints.set_intact(i, true);
  return joints;
}

std::vector<EntityId> assembly_of(const Scenario& scenario, const Joints& joints, EntityId body) {
  std::vector<EntityId> members{body};
  for (std::size_t next = 0; next < members.size(); ++next) {
    for (const std::size_t i : joints.at(members[next])) {
      for (const EntityId end : {joints[i].body.id(), joints[i].other.id()}) {
        const bool is_new = std::ranges::find(members, end) == members.end();
        if (is_new && scenario.bodies[end].type == BodyType::dynamic) members.push_back(end);
      }
    }
  }
  return members;
}

}  // namespace carrysim::inline scene
