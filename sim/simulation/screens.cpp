#include "simulation/screens.hpp"

namespace carrysim::simulation {

Screens::Screens(World& world, carry::Carriers& carriers)
    : world_(world),
      carriers_(carriers),
      clock_(world.settings()),
      screens_(world.scene().scenario().players.size()) {}

void Screens::Stride::advance(const World& world, EntityId next, const Pose& pose) {
  from = next == id && !world[next].warped ? to : pose;
  to = pose;
  id = next;
}

void Screens::draw(std::span<player::Avatar> avatars) {
  for (std::size_t i = 0; i < avatars.size(); ++i) {
    const State& player = world_[avatars[i].id()];
    screens_[i].eye.advance(world_, avatars[i].id(), avatars[i].eye());
    if (player.holding == no_entity) {
      screens_[i].held = {};
    } else {
      screens_[i].held.advance(world_, player.holding, world_[player.holding].pose);
    }
    screens_[i].cut |= player.warped || (player.holding != no_entity && world_[player.holding].warped);
    if (player.present) avatars[i].defer_turn();
  }
  const Tick tick = world_.snapshot().tick;
  while (const std::optional<Frame> frame = clock_.take_before(tick + 1)) {
    const double share = frame->time - static_cast<double>(tick);
    for (player::Avatar& avatar : avatars) {
      if (world_[avatar.id()].present) avatar.turn_to(share);
    }
    carriers_.draw_frame(frame->dt);
    for (std::size_t i = 0; i < avatars.size(); ++i) {
      if (world_[avatars[i].id()].present) world_.show(view_of(avatars[i], screens_[i], frame->time, share));
      screens_[i].cut = false;
    }
  }
}

DrawnView Screens::view_of(const player::Avatar& avatar, const Screen& screen, double time,
                           double share) const {
  // How far back toward the tick before things are drawn. Only looking is never late.
  const double back = world_.settings().frames.interpolation ? 1 - share : 0;
  const Vec3 shift = (screen.eye.from.position - screen.eye.to.position) * back;
  const Pose eye = avatar.eye();
  DrawnView view{
      .time = time,
      .player = avatar.id(),
      .camera = {eye.position + shift, from_euler({0, -avatar.ridden_turn() * back, 0}) * eye.rotation},
      .held = world_[avatar.id()].holding,
      .cut = screen.cut};
  if (view.held == no_entity) return view;
  const Pose& now = world_[view.held].pose;
  const bool is_placed_in_frames =
      world_.scene()[avatar.id()].player->carry.update == CarryUpdate::frame && !world_.is_loose(view.held);
  if (is_placed_in_frames) {
    view.held_pose = view.camera * inverse(eye) * now;  // As a child of the camera.
  } else {
    view.held_pose = back > 0 ? interpolate(screen.held.to, screen.held.from, back) : now;
  }
  return view;
}

}  // namespace carrysim::simulation
