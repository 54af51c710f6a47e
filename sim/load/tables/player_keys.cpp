#include "load/keys/carry.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

Record<ForceSpringSettings> force_spring() {
  using F = ForceSpringSettings;
  return Record<F>("carry")
      .key("spring_constant", &F::spring_constant, number_or_auto(non_negative),
           "in N/m. Higher follows the hand closely, but overshoots. `auto` is 800, or [less "
           "for a light body](models.md#auto-gains).")
      .key("damping_constant", &F::damping_constant, number_or_auto(non_negative),
           "in N·s/m. Higher calms overshoot, but trails a sprint and shakes light bodies. "
           "`auto` is 50, or less likewise.")
      .key("max_carry_distance", &F::max_carry_distance, number(non_negative),
           "beyond this distance from the hold point the spring stiffens, in meters.")
      .key("max_distance_force_multiplier", &F::max_distance_force_multiplier, number(non_negative),
           "how many times stiffer it gets there.")
      .key("max_strength", &F::max_strength, number(non_negative),
           "the most that one carrier can lift, in kg. The force is capped at 9.8 "
           "N per kg.")
      .key("max_force_multiplier", &F::max_force_multiplier, number(non_negative), "scales that cap.")
      .key("max_torque", &F::max_torque, number(non_negative),
           "the most torque spent on `orientation`, in N·m.");
}

Record<VelocitySpringSettings> velocity_spring() {
  using V = VelocitySpringSettings;
  return Record<V>("carry")
      .key("follow_strength", &V::follow_strength, number(non_negative),
           "speed per meter from the hold point, in 1/s.")
      .key("max_follow_speed", &V::max_follow_speed, number(non_negative), "the cap on that speed, in m/s.")
      .key("gate", &V::gate, choice<Gate>({"when_blocked", "off", "always"}),
           "when `max_acceleration` applies. `off` pushes through walls; `always` turns "
           "sluggishly.")
      .key("max_acceleration", &V::max_acceleration, number(non_negative),
           "how fast the gate lets the velocity change, in m/s².")
      .key("block_streak", &V::block_streak, integer({1}), "missed ticks in a row that set blocked.")
      .key("unblock_streak", &V::unblock_streak, integer({1}), "achieved ticks in a row that clear it.")
      .key("angular_damping", &V::angular_damping, number(fraction),
           "the share of the body's spin that is taken away each tick.")
      .key("max_hold_distance", &V::max_hold_distance, number(positive),
           "beyond this distance from the hold point the body is released, in "
           "meters.");
}

Type<CarrySettings> carry_keys() {
  using C = CarrySettings;
  return Record<C>("carry")
      .key("collide_with_carrier", &C::collide_with_carrier, boolean(),
           "If false, the held body and this player pass through each other until they are apart after the "
           "drop.")
      .key("orientation", &C::orientation, choice<Orientation>({"free", "keep", "follow_view"}),
           "The body tumbles, stays as it was grabbed, or turns with the player's yaw.")
      .key("turn_strength", &C::turn_strength, number(non_negative),
           "how fast a spring closes an error of orientation, in 1/s.")
      .key("max_turn_speed", &C::max_turn_speed, number(non_negative),
           "the fastest that a spring turns the body, in °/s.")
      .key("grip", &C::grip, maybe(vec3(coordinates)),
           "The point that is held, in the body's own frame, in meters. Its center of mass if left out.")
      .key("damping_frame", &C::damping_frame, choice<DampingFrame>({"world", "carrier"}),
           "With `carrier`, springs and damping work relative to the surface that the carrier stands on.")
      .key("max_release_speed", &C::max_release_speed, number_or("off", non_negative),
           "Caps the body's speed, relative to that surface, when it is let go, in m/s. A throw is not "
           "capped.")
      .key("update", &C::update,
           unless([](CarryUpdate update) { return update == CarryUpdate::tick; },
                  choice<CarryUpdate>({"tick", "frame"})),
           "Whether the model runs in each tick, as it does if left out, or in each drawn frame.")
      .embed(&C::force_spring, force_spring())
      .embed(&C::velocity_spring, velocity_spring())
      .key("probe_reach", &C::probe_reach, number(non_negative),
           "how far rays reach past each face, in meters.")
      .type();
}

Type<LeashSettings> leash() {
  using L = LeashSettings;
  const Type<L> type =
      Record<L>("leash")
          .key("enabled", &L::enabled, maybe(boolean()), "If left out, on for `force_spring` alone.")
          .key("soft_distance", &L::soft_distance, number(non_negative),
               "Walking away from the held body slows from this horizontal distance, in meters.")
          .key("hard_distance", &L::hard_distance, number(non_negative),
               "It is slowest from this distance, in meters.")
          .key("away_speed_at_limit", &L::away_speed_at_limit, number(fraction),
               "The share of the speed that is left there.")
          .key("auto_drop", &L::auto_drop, boolean(), "Whether the player lets go beyond `break_distance`.")
          .key("break_distance", &L::break_distance, number(non_negative), "In meters. 0 is off.")
          .type();
  return checked(type, [](const Node& node, const L& settings, Diagnostics& problems) {
    if (settings.hard_distance < settings.soft_distance) {
      problems.add(node.where, "'hard_distance' must be at least 'soft_distance'");
    }
  });
}

Type<PushSettings> push() {
  return Record<PushSettings>("push")
      .key("min_speed", &PushSettings::min_speed, number(non_negative),
           "A slower player pushes nothing, in m/s.")
      .key("impulse", &PushSettings::impulse, number_or_auto(non_negative),
           "In N·s per m/s of walking, for each tick at 60 Hz. 0 is off. `auto` is 8, but makes nothing "
           "faster than the walker.")
      .key("max_impulse", &PushSettings::max_impulse, number(non_negative),
           "The cap, in N·s for each tick at 60 Hz.")
      .key("through_walls", &PushSettings::through_walls, boolean(),
           "Whether it reaches a body behind a wall.")
      .type();
}

Type<Latency> latency() {
  const Type<double> seconds = number({0, 10});
  return Record<Latency>("latency")
      .key("delay", &Latency::delay, seconds, "How long the hand takes to reach the physics, in seconds.")
      .key("send_rate", &Latency::send_rate, maybe(number({1, 10'000})),
           "How often it is sent, in Hz. In every tick if left out.")
      .key("loss", &Latency::loss, number({0, 0.99}), "The share of packets that are lost, at random.")
      .key("smoothing", &Latency::smoothing, seconds,
           "Plays the hand this much later still, to glide between packets, in seconds.")
      .type();
}

Type<LineLook> line() {
  return Record<LineLook>("line")
      .key("thickness", &LineLook::thickness, number(non_negative), "Its radius, in meters.")
      .key("color", &LineLook::color, vec3(fraction, "[r, g, b]"), "Drawn at an opacity of 0.7.")
      .key("emission_energy", &LineLook::emission_energy, number(non_negative), "How brightly it glows.")
      .type();
}

void complete_player(const Node& node, Player& player, Diagnostics& problems) {
  check_below(node, problems);
  if (player.height < 2 * player.radius)
    problems.add(node.where, "a player's 'height' must be at least twice its 'radius'");
  if (const auto low = player.crouch_height; low && (*low < 2 * player.radius || *low > player.height))
    problems.add(node.find("crouch_height")->where,
                 "'crouch_height' must be from twice the player's 'radius' to its 'height'");
  if (!player.carry.model) player.carry.model = carry::built_in_models().front();
  if (!player.leash.enabled) player.leash.enabled = player.carry.model->leashed;
}

}  // namespace

const Type<CarrySettings>& shared_carry() {
  static const Type<CarrySettings> type = carry_keys();
  return type;
}

Type<Player> player_with(const Type<CarrySettings>& carry) {
  const Type<Player> plain =
      Record<Player>("player")
          .key("position", &Player::position, vec3(coordinates), "Of the feet, in meters.")
          .key("below", &Player::below, below(),
               "In place of `position`: stands it on what lies below this marker or point.")
          .key("yaw", &Player::yaw, number(), "In degrees. 0 looks along -Z, and positive turns left.")
          .key("pitch", &Player::pitch, number({-90, 90}), "In degrees. Positive looks up.")
          .key("eye_height", &Player::eye_height, number(non_negative), "Above the feet, in meters.")
          .key("hold_distance", &Player::hold_distance, number(non_negative),
               "From the eye to the hold point, in meters.")
          .key("hold_offset", &Player::hold_offset, vec3(coordinates),
               "Moves the hold point in the view's frame: right, up and back.")
          .key("interaction_range", &Player::interaction_range, number(non_negative),
               "How far a grab reaches, from the feet to a body's center, in meters.")
          .key("grab_through_walls", &Player::grab_through_walls, boolean(),
               "Whether a grab reaches a body behind a wall.")
          .key("radius", &Player::radius, number({0.01, 100}), "Of the capsule, in meters.")
          .key("height", &Player::height, number({0.02, 200}), "Of the capsule, in meters.")
          .key("crouch_height", &Player::crouch_height, maybe(number({0.02, 200})),
               "Of the capsule while it [crouches](mechanics.md#crouching), in meters. If left out, two "
               "thirds of `height`.")
          .key("step_height", &Player::step_height, number({0, 100}),
               "The tallest step that it walks up, in meters.")
          .key("mass", &Player::mass, number(non_negative), "Presses on the dynamic body underfoot, in kg.")
          .key("shove_force", &Player::shove_force, number(non_negative),
               "The most force on a loose body that it walks into, in N.")
          .key("bodiless", &Player::bodiless, boolean(),
               "A bare hand: no capsule, no gravity, always grounded, moving exactly as scripted.")
          .embed(&Player::layers, layers())
          .key("carry", &Player::carry, carry, "How it holds a body.")
          .key("leash", &Player::leash, leash(), "Keeps it from walking away from what it holds.")
          .key("push", &Player::push, push(), "How it nudges carryable bodies that it walks toward.")
          .key("latency", &Player::latency, maybe(latency()),
               "Makes it a [remote player](../how-to/frames.md#network-lag).")
          .key("line", &Player::line, line(), "A look: the control line from its hip to what it holds.")
          .key("limits", &Player::limits, limits(), "Its own limits, over the scenario's.")
          .key("script", &Player::script, list_of(step()), "What it does, in order.")
          .type();
  return checked(plain, complete_player);
}

const Type<Player>& player() {
  static const Type<Player> type = player_with(carry_with({}));
  return type;
}

}  // namespace carrysim::load::keys
