#include "props/decks.hpp"

#include "props/obstruction.hpp"

namespace carrysim::props {
namespace {

double eased(Ease ease, double t) {
  switch (ease) {
    case Ease::in: return t * t;
    case Ease::out: return t * (2 - t);
    case Ease::smooth: return t * t * (3 - 2 * t);
    case Ease::linear: break;
  }
  return t;
}

}  // namespace

Pose deck_pose(const Body& body, double time) {
  if (body.path.empty()) {
    return {body.position + body.velocity * time,
            from_rotation_vector(body.angular_velocity * radians(time)) * from_euler(body.rotation)};
  }
  if (const double period = body.path.back().at; body.loop && period > 0) time = std::fmod(time, period);

  // Angles are blended as written, so that a keyframe can ask for more than half a turn.
  double start = 0;
  Vec3 position = body.position;
  Vec3 angles = body.rotation;
  for (const Keyframe& key : body.path) {
    const double t = time < key.at ? eased(key.ease, (time - start) / (key.at - start)) : 1;
    position = lerp(position, key.position.value_or(position), t);
    angles = lerp(angles, key.rotation.value_or(angles), t);
    if (time < key.at) break;
    start = key.at;
  }
  return {position, from_euler(angles)};
}

Decks::Decks(const Scene& scene) {
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    if (scene[id].is(BodyType::kinematic)) decks_.push_back({id});
  }
}

void Decks::restart(EntityId id) {
  if (const auto deck = std::ranges::find(decks_, id, &Deck::id); deck != decks_.end()) *deck = {id};
}

void Decks::aim(World& world) {
  const double rate = world.settings().tick_rate * world.settings().substeps;
  for (Deck& deck : decks_) {
    if (!world[deck.id].present) continue;
    const Pose& now = world[deck.id].pose;
    deck.next = deck_pose(*world.scene()[deck.id].body, static_cast<double>(deck.steps + 1) / rate);
    if (world.scene()[deck.id].body->when_blocked == WhenBlocked::stop) stall_if_blocked(world, deck);
    const bool turns = deck.next.rotation != now.rotation;
    const Vec3 linear = (deck.next.position - now.position) * rate;
    const Vec3 angular = turns ? rotation_vector(deck.next.rotation * inverse(now.rotation)) * rate : Vec3{};
    world.set_velocity(deck.id, linear, angular);
    world.set_surface_motion(deck.id, {linear, angular, deck.next != now});
  }
}

void Decks::stall_if_blocked(World& world, Deck& deck) {
  const EntityId obstruction = find_obstruction(world, deck.id, deck.next);
  const bool stalls = obstruction != no_entity;
  if (stalls != deck.is_stalled)
    world.log(
        {.type = stalls ? EventType::stalled : EventType::resumed, .body = deck.id, .other = obstruction});
  deck.is_stalled = stalls;
  if (stalls) deck.next = world[deck.id].pose;
}

void Decks::advance(World& world) {
  for (Deck& deck : decks_) {
    if (!world[deck.id].present) continue;
    world.place(deck.id, deck.next);
    if (!deck.is_stalled) ++deck.steps;
  }
}

}  // namespace carrysim::props
