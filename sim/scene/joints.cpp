#include "scene/joints.hpp"

namespace carrysim {

std::vector<std::size_t> Joints::at(EntityId body) const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    if (intact_[i] && (joints_[i].body.id() == body || joints_[i].other.id() == body)) found.push_back(i);
  }
  return found;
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

}  // namespace carrysim
