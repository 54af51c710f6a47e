#include "player/link.hpp"

namespace carrysim::player {
namespace {

constexpr double tick_rounding = 1e-9;

}  // namespace

Link::Link(const WorldSettings& world, const Player& player)
    : world_(world),
      latency_(player.latency.value_or(Latency{})),
      losses_(static_cast<std::uint64_t>(world.seed), "packets of " + player.name) {}

bool Link::is_due(Tick now) const {
  const double per_tick = latency_.send_rate.value_or(world_.tick_rate) / world_.tick_rate;
  const auto sent_by = [&](Tick tick) {
    return std::floor(static_cast<double>(tick) * per_tick + tick_rounding);
  };
  return sent_by(now) > sent_by(now - 1);
}

void Link::delay(carry::Hand& hand) {
  own_ = hand;
  play(hand);
}

void Link::exchange(Tick now, carry::Hand& hand) {
  const auto time = static_cast<double>(now);
  if (packets_.empty() || (is_due(now) && losses_.uniform(0, 1) >= latency_.loss))
    packets_.push_back({time, own_});

  const double arrived = time - latency_.delay * world_.tick_rate + tick_rounding;
  const double played = arrived - latency_.smoothing * world_.tick_rate;
  while (packets_.size() > 1 && packets_[1].sent <= played) packets_.pop_front();
  const bool has_next = packets_.size() > 1 && packets_[1].sent <= arrived;
  share_ = has_next ? (played - packets_[0].sent) / (packets_[1].sent - packets_[0].sent) : 0;
  play(hand);
}

/// What the player stands on is left as it is, since the physics knows that best.
void Link::play(carry::Hand& hand) const {
  if (packets_.empty()) return;
  const carry::Hand& from = packets_[0].hand;
  hand.eye = from.eye;
  hand.facing = from.facing;
  hand.view = from.view;
  hand.hold_point = from.hold_point;
  if (share_ <= 0) return;
  const carry::Hand& to = packets_[1].hand;
  const Pose head = interpolate({from.eye, from.facing}, {to.eye, to.facing}, share_);
  hand.eye = head.position;
  hand.facing = head.rotation;
  hand.view =
      from_rotation_vector(rotation_vector(rotation_between(from.view, to.view)) * share_) * from.view;
  hand.hold_point = lerp(from.hold_point, to.hold_point, share_);
}

}  // namespace carrysim::player
