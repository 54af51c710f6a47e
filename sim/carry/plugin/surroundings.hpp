#pragma once

#include <carrysim/plugin.h>

#include <deque>
#include <exception>
#include <map>
#include <optional>
#include <vector>

#include "scene/world.hpp"

namespace carrysim::carry {

/// The world as a custom model sees it from the held body, for one call. It owns all that it hands out.
class Surroundings {
 public:
  Surroundings(const World& world, EntityId held) : world_(world), held_(held) {}
  Surroundings(const Surroundings&) = delete;
  Surroundings& operator=(const Surroundings&) = delete;

  const carrysim_body* body(EntityId id);

  /// Points the queries of `input` here.
  void serve(carrysim_input& input);

  /// No exception may pass through C, so a query that fails gives NULL, and its error waits for this.
  void rethrow_failure() const;

 private:
  template <auto query, class... Arguments>
  static auto answer(const carrysim_input* input, Arguments... arguments) noexcept;

  const carrysim_hit* raycast(carrysim_vec3 from, carrysim_vec3 motion);
  const carrysim_hit* sweep(carrysim_shape shape, carrysim_pose from, carrysim_vec3 motion);
  const carrysim_contact* contact(std::size_t index);

  const carrysim_hit* keep(const std::optional<EntityHit>& hit);
  std::vector<EntityId> met_in(const Aabb& region) const;
  std::vector<carrysim_contact> find_contacts();

  const World& world_;
  EntityId held_;
  std::map<EntityId, carrysim_body> bodies_;
  std::deque<carrysim_hit> hits_;
  std::optional<std::vector<carrysim_contact>> contacts_;
  std::exception_ptr failure_;
};

}  // namespace carrysim::carry
