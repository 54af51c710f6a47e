#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

Type<action::Look> look() {
  return Record<action::Look>("look")
      .key("yaw", &action::Look::yaw, maybe(number()),
           "In degrees; may pass 360 to spin. Unchanged if left out.")
      .key("pitch", &action::Look::pitch, maybe(number({-90, 90})), "In degrees. Unchanged if left out.")
      .type();
}

Type<action::Drop> drop() {
  return checked(as(&action::Drop::confirmed, boolean()),
                 [](const Node& node, action::Drop drop, Diagnostics& problems) {
                   if (!drop.confirmed)
                     problems.add(node.where, "'drop' can only be true; remove the step to keep holding");
                 });
}

/// The step table, from inside itself.
Type<Step> inner_step() {
  return {share({.kind = Form::Kind::link, .title = "step"}),
          [](const Node& node, Step& value, Diagnostics& problems) { step().read(node, value, problems); },
          [](const Step& value) { return step().write(value); }};
}

void check_walk(const Node& node, const Step& step, Diagnostics& problems) {
  const auto* walk = std::get_if<action::WalkTo>(&step.action);
  if (walk == nullptr) return;
  const bool routed = step.route.value_or(walk->target.has_height);
  if (step.relative_to && (routed || walk->target.has_height))
    problems.add(node.find("relative_to")->key_where,
                 "'relative_to' only goes with a straight walk to [x, z]");
  if (const Node* face = given(node, "face"); face != nullptr && !routed)
    problems.add(face->key_where, "'face' needs 'route: true'; a straight walk never turns the view");
}

void check_incident(const Node& node, const Incident& entry, Diagnostics& problems) {
  if (std::holds_alternative<incident::Teleport>(entry.action) && !entry.position && !entry.rotation &&
      !entry.yaw) {
    problems.add(node.where, "a teleport needs 'position' or 'rotation'");
  }
  if (entry.rotation && entry.yaw) problems.add(node.where, "give 'rotation' or 'yaw', not both");
  if (entry.rotation && entry.with_load)
    problems.add(node.find("rotation")->key_where,
                 "'with_load' keeps the pitch, so it takes 'yaw' in place of 'rotation'");
  if (std::holds_alternative<incident::Impulse>(entry.action) && entry.linear == Vec3{} &&
      entry.angular == Vec3{}) {
    problems.add(node.where, "an impulse needs 'linear' or 'angular'");
  }
  if (std::holds_alternative<incident::Damage>(entry.action) && entry.type == DamageType::hit &&
      entry.direction == Vec3{}) {
    problems.add(node.where, "damage needs a 'direction', unless its type is yank");
  }
}

}  // namespace

const Type<Step>& step() {
  using namespace action;
  static const Type<Step> plain =
      Record<Step>("step")
          .option("walk_to", &Step::action, as(&WalkTo::target, place(true)),
                  "Walks to a marker or a point, or to within reach of a body. Ends on arrival.")
          .option("walk", &Step::action, as(&Walk::velocity, tuple_of<2>(number({-1000, 1000}), "[vx, vz]")),
                  "Walks at this velocity, in m/s. Ends after `for`.")
          .option("look", &Step::action, look(), "Turns the view. Ends after `over`.")
          .option("look_at", &Step::action, as(&LookAt::target, place()),
                  "Turns the view to a body's center, a marker or a point. Ends after `over`.")
          .option("hold_distance", &Step::action, as(&HoldDistance::distance, number(non_negative)),
                  "Moves the hold point to this distance, in meters. Ends after `over`.")
          .option("rotate", &Step::action, as(&Rotate::angles, vec3()),
                  "Turns the held body by these degrees, if `orientation` is not `free`. Ends after `over`.")
          .option("grab", &Step::action, as(&Grab::body, ref()),
                  "Grabs this body, or with `auto` the one ahead or nearest.")
          .option("drop", &Step::action, drop(), "Lets go.")
          .option("throw", &Step::action, as(&Throw::speed, number(non_negative)),
                  "Throws along the view, in m/s.")
          .option("jump", &Step::action, as(&Jump::speed, number({0, 1000})),
                  "Jumps at this speed, in m/s, if grounded.")
          .option("wait", &Step::action, as(&Wait::seconds, number(non_negative)), "Waits this many seconds.")
          .option("wait_until", &Step::action, as(&WaitUntil::condition, condition()),
                  "Waits until this holds.")
          .option("repeat", &Step::action, as(&Repeat::times, integer({1})), "Does `steps` this many times.")
          .option("crouch", &Step::action, as(&Crouch::down, boolean()),
                  "`true` [crouches](mechanics.md#crouching), and `false` stands up as soon as there is "
                  "room. Ends after `over`.")
          .needs("an action")
          .key("at", &Step::at, maybe(number(non_negative)),
               "The step begins no earlier than this, in seconds.")
          .key("speed", &Step::speed, number({0, 1000, true}), "In m/s.")
          .only_with({"walk_to"})
          .key("relative_to", &Step::relative_to, ref(),
               "Takes the place or velocity in this body's frame, such as a deck's.")
          .only_with({"walk_to", "walk"})
          .key("route", &Step::route, maybe(boolean()),
               "Whether it [finds its own way](routes.md), or goes straight without turning the view. If "
               "left out, only `[x, z]` goes straight.")
          .only_with({"walk_to"})
          .key("face", &Step::face, unless([](bool faces) { return faces; }, boolean()),
               "`false` leaves the view alone on a route, which otherwise turns it along the way.")
          .only_with({"walk_to"})
          .key("timeout", &Step::timeout, maybe(number(non_negative)),
               "Gives up after this many seconds. If left out, a route gets twice the time that its length "
               "takes, plus 5.")
          .only_with({"walk_to", "wait_until"})
          .key("for", &Step::duration, number(non_negative), "In seconds.")
          .only_with({"walk"})
          .required()
          .key("over", &Step::over, number(non_negative), "In seconds.")
          .only_with({"look", "look_at", "hold_distance", "rotate", "crouch"})
          .key("steps", &Step::steps, list_of(inner_step(), 1), "What to repeat.")
          .only_with({"repeat"})
          .required()
          .key("background", &Step::background, boolean(),
               "The next step begins at once, while this one goes on.")
          .key("may_fail", &Step::may_fail, boolean(),
               "The `script` check lets this step be refused, time out or be cut off.")
          .type();
  static const Type<Step> type = checked(plain, check_walk);
  return type;
}

const Type<Incident>& incident() {
  using namespace incident;
  static const Type<Incident> plain =
      Record<Incident>("timeline entry")
          .key("at", &Incident::at, number(non_negative), "When it happens, in seconds.")
          .required()
          .option("remove", &Incident::action, as(&Remove::target, ref()),
                  "Takes a body, pile or player out of the world.")
          .option("spawn", &Incident::action, as(&Spawn::target, ref()),
                  "Brings a body or pile into the world as declared. Until its first spawn it is absent.")
          .option("teleport", &Incident::action, as(&Teleport::target, ref()),
                  "Moves a dynamic body or a player at once, and stops it. This is not tunneling.")
          .option("impulse", &Incident::action, as(&Impulse::target, ref()), "Kicks a dynamic body or pile.")
          .option("damage", &Incident::action, as(&Damage::target, ref()),
                  "Thaws a dynamic body or pile, and pushes it a tick later.")
          .option("detach", &Incident::action, as(&Detach::target, ref()),
                  "Breaks a joint, or those by which a limb hangs.")
          .needs("an action")
          .key("position", &Incident::position, maybe(vec3(coordinates)), "In meters. Unchanged if left out.")
          .only_with({"teleport"})
          .key("rotation", &Incident::rotation, maybe(vec3()),
               "In degrees; a player takes X as pitch and Y as yaw.")
          .only_with({"teleport"})
          .key("yaw", &Incident::yaw, maybe(number()), "A player's, in degrees. Its pitch stays.")
          .only_with({"teleport"})
          .key("with_load", &Incident::with_load, unless([](bool with) { return !with; }, boolean()),
               "`true` takes a player [through a portal](mechanics.md#portals): nothing stops, and what it "
               "holds comes along.")
          .only_with({"teleport"})
          .key("linear", &Incident::linear, vec3(), "In N·s.")
          .only_with({"impulse"})
          .key("angular", &Incident::angular, vec3(), "In N·m·s.")
          .only_with({"impulse"})
          .key("type", &Incident::type, choice<DamageType>({"hit", "yank"}), "A yank thaws without pushing.")
          .only_with({"damage"})
          .key("amount", &Incident::amount, number(non_negative), "More damage pushes faster.")
          .only_with({"damage"})
          .key("direction", &Incident::direction, vec3(), "Of the push. Its length does not matter.")
          .only_with({"damage"})
          .type();
  static const Type<Incident> type = checked(plain, check_incident);
  return type;
}

}  // namespace carrysim::load::keys
