#include <fmt/core.h>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

Type<std::optional<double>> carry_damping() {
  Type<std::optional<double>> type = maybe(number(non_negative));
  type.write = [](const std::optional<double>& rate) {
    return Node::number(rate.value_or(usual_carry_damping));
  };
  return type;
}

Type<CarryableSettings> carryable() {
  using C = CarryableSettings;
  return Record<C>("carryable")
      .key("max_carriers", &C::max_carriers, integer(non_negative),
           "How many may hold it at once. 0 is no limit.")
      .key("carry_damping", &C::carry_damping, carry_damping(),
           "Linear damping while a force or a joint holds it, in 1/s. If left out, only `force_spring` and "
           "plugins that ask get this default, and others keep `normal_damping`.")
      .key("normal_damping", &C::normal_damping, number(non_negative),
           "Linear damping at other times, in 1/s.")
      .key("disable_collision_when_carried", &C::disable_collision_when_carried, boolean(),
           "While it is held, players, rays and dynamic bodies pass through it. Walls and floors still stop "
           "it.")
      .key("ignore_layers_when_carried", &C::ignore_layers_when_carried, one_or_more(ref()),
           "While it is held, it passes through everything on these layers, walls too.")
      .key("jiggle_frequency", &C::jiggle_frequency, maybe(number(non_negative)),
           "Makes it [jiggle](mechanics.md#jiggle) while nobody holds it, this many times a second. 0 is "
           "off. 1.5 if it jiggles by another key.")
      .key("jiggle_amount", &C::jiggle_amount, maybe(number(non_negative)),
           "Makes it jiggle, by impulses of this size, in N·s. 0 is off. 0.2 if it jiggles by another key, "
           "or less for a small body.")
      .key("has_glow", &C::has_glow, boolean(), "A look: a light with a range of 2 m.")
      .key("glow_color", &C::glow_color, vec3(fraction, "[r, g, b]"), "A look: the color of that light.")
      .key("glow_energy", &C::glow_energy, number(non_negative), "A look: the strength of that light.")
      .key("hum_volume_db", &C::hum_volume_db, number({-80, 24}),
           "A look: a hum, heard within 10 m. -80 is off.")
      .key("hum_audio", &C::hum_audio, text(),
           "A look: the name of the hum's sound. A built-in tone if left out.")
      .type();
}

Type<FreezeSettings> freeze() {
  using F = FreezeSettings;
  return Record<F>("freeze")
      .key("forced_sleep", &F::forced_sleep, boolean(),
           "Puts the body to sleep by its own speed, whatever its neighbors do. Without it, it waits for all "
           "of them.")
      .key("linear_speed", &F::linear_speed, number(non_negative),
           "Forced sleep needs a speed under this, in m/s.")
      .key("angular_speed", &F::angular_speed, number(non_negative),
           "Forced sleep needs a spin under this, in °/s.")
      .key("delay", &F::delay, number(non_negative), "How long it must stay that slow, in seconds.")
      .key("push_speed", &F::push_speed, number(non_negative), "The speed that any damage gives it, in m/s.")
      .key("speed_per_damage", &F::speed_per_damage, number(non_negative),
           "More speed per unit of damage, in m/s.")
      .key("thaw_unsupported", &F::thaw_unsupported, boolean(),
           "Thaws when no chain of support reaches the ground.")
      .key("thaw_impact", &F::thaw_impact, number_or("off", positive),
           "Thaws when a body hits it with more than this impulse in one tick, in N·s.")
      .key("thaw_load", &F::thaw_load, number_or("off", positive),
           "Thaws while it bears more than this weight of bodies and players, in kg.")
      .type();
}

Type<std::vector<Keyframe>> path() {
  const Type<Keyframe> keyframe =
      Record<Keyframe>("keyframe")
          .key("at", &Keyframe::at, number(non_negative), "When the body arrives, in seconds.")
          .required()
          .key("position", &Keyframe::position, maybe(vec3(coordinates)), "In meters. Unchanged if left out.")
          .key("rotation", &Keyframe::rotation, maybe(vec3()),
               "In degrees; may pass 360. Unchanged if left out.")
          .key("ease", &Keyframe::ease, choice<Ease>({"linear", "in", "out", "smooth"}),
               "The way here: at a steady speed, gathering speed, slowing down, or both.")
          .type();
  return checked(list_of(keyframe),
                 [](const Node& node, const std::vector<Keyframe>& path, Diagnostics& problems) {
                   for (std::size_t i = 1; i < path.size(); ++i) {
                     if (path[i].at <= path[i - 1].at)
                       problems.add(node.items[i].where, "keyframes must be in rising order of 'at'");
                   }
                 });
}

Type<Ccd> ccd() {
  const FormPtr word = share({.kind = Form::Kind::word, .words = {"stock"}});
  return {
      share({.kind = Form::Kind::either, .parts = {boolean().form, word}}),
      [](const Node& node, Ccd& value, Diagnostics& problems) {
        const std::optional<bool> on = parse_boolean(node);
        if (!on && lowercase(node.text) != "stock") return mismatch(node, "true, false or stock", problems);
        value = !on ? Ccd::stock : *on ? Ccd::on : Ccd::off;
      },
      [](Ccd value) { return value == Ccd::stock ? Node::of("stock") : Node::boolean(value == Ccd::on); }};
}

/// The keys that a pile gives to all of its pieces.
Record<Body> matter() {
  const Type<DampingMode> mode = unless([](DampingMode m) { return m == DampingMode::combine; },
                                        choice<DampingMode>({"combine", "replace"}));
  const Type<bool> seldom = unless([](bool on) { return !on; }, boolean());
  return Record<Body>("body")
      .key("mass", &Body::mass, number({1e-4, 1e7}), "In kg.")
      .key("center_of_mass", &Body::center_of_mass, maybe(vec3(coordinates)),
           "From the shape's origin, in meters. That of an even density if left out.")
      .key("gravity_scale", &Body::gravity_scale,
           unless([](double scale) { return scale == 1; }, number({-100, 100})),
           "Multiplies the gravity that it feels. 1 if left out.")
      .key("friction", &Body::friction, number(non_negative),
           "Multiplied by that of the other body in a contact.")
      .key("restitution", &Body::restitution, number(fraction),
           "Bounce. Multiplied by that of the other body, so both need some.")
      .key("rough", &Body::rough, seldom,
           "Under [Godot's rules](../how-to/godot.md#godots-rules), its friction counts even if it is the "
           "greater.")
      .key("absorbent", &Body::absorbent, seldom,
           "Under Godot's rules, its bounce is taken from the other body's.")
      .key("linear_damping", &Body::linear_damping,
           unless([](double rate) { return rate == 0; }, number(non_negative)),
           "In 1/s. None if left out. A carryable body takes it as its `normal_damping`.")
      .key("angular_damping", &Body::angular_damping, number(non_negative), "In 1/s.")
      .key("linear_damping_mode", &Body::linear_damping_mode, mode,
           "`replace` leaves the world's `ambient_damping` out.")
      .key("angular_damping_mode", &Body::angular_damping_mode, mode, "The same for spin.")
      .key("ccd", &Body::ccd, ccd(),
           "Continuous collision detection. `true` stops tunneling for every shape; `stock` is Bullet's own, "
           "flaws and all.")
      .embed(&Body::layers, layers())
      .key("carryable", &Body::carryable, switchable(carryable()), "Players can grab it and push it.")
      .key("freeze", &Body::freeze, switchable(freeze()), "It becomes immovable once it comes to rest.")
      .key("ray_support", &Body::ray_support, boolean(),
           "It casts rays down, to land flush with no tick of overlap.")
      .key("kinematic_at_rest", &Body::kinematic_at_rest, boolean(),
           "It is immovable from landing until it is grabbed.")
      .key("grid_snap", &Body::grid_snap, maybe(number(sizes)),
           "On landing, it moves to the nearest multiple of this in X and Z, in meters, and turns square.")
      .key("limits", &Body::limits, limits(), "Its own limits, over the scenario's.");
}

void check_body(const Node& node, const Body& body, Diagnostics& problems) {
  const auto refuse_if = [&](bool wrong, const char* key, const char* why) {
    if (wrong) problems.add(node.find(key)->key_where, fmt::format("'{}' {}", key, why));
  };
  check_below(node, problems);
  const bool dynamic = body.type == BodyType::dynamic;
  refuse_if(dynamic && std::holds_alternative<Mesh>(body.shape), "mesh",
            "needs 'type: static' or 'type: kinematic'; give a dynamic body a hull or a compound");
  refuse_if(body.type != BodyType::kinematic && !body.path.empty(), "path", "needs 'type: kinematic'");
  refuse_if(body.when_blocked == WhenBlocked::stop &&
                (body.type != BodyType::kinematic ||
                 (body.path.empty() && body.velocity == Vec3{} && body.angular_velocity == Vec3{})),
            "when_blocked", "needs a kinematic body with a 'path' or a velocity");
  refuse_if(body.loop && body.path.empty(), "loop", "needs a 'path'");
  for (const auto& [key, value] :
       {std::pair{"velocity", body.velocity}, {"angular_velocity", body.angular_velocity}}) {
    refuse_if(value != Vec3{} && body.type == BodyType::fixed, key,
              "cannot move a static body; make it kinematic");
    refuse_if(value != Vec3{} && !body.path.empty(), key, "cannot stand beside a 'path'");
  }
  for (const auto& [key, is_set] : {std::pair{"carryable", body.carryable.has_value()},
                                    {"center_of_mass", body.center_of_mass.has_value()},
                                    {"gravity_scale", body.gravity_scale != 1},
                                    {"freeze", body.freeze.has_value()},
                                    {"ray_support", body.ray_support},
                                    {"kinematic_at_rest", body.kinematic_at_rest},
                                    {"grid_snap", body.grid_snap.has_value()}}) {
    refuse_if(is_set && !dynamic, key, "needs a dynamic body");
  }
}

Type<JointMotor> motor() {
  return Record<JointMotor>("motor")
      .key("speed", &JointMotor::speed, number({-1e5, 1e5}),
           "That it tries to keep, about or along `axis`: in °/s, or m/s for a slider.")
      .required()
      .key("max_force", &JointMotor::max_force, number({1e-6, 1e9}),
           "The most that it exerts: in N·m, or N for a slider.")
      .required()
      .type();
}

Type<JointSpring> spring() {
  using S = JointSpring;
  const Type<S> plain =
      Record<S>("spring")
          .key("stiffness", &S::stiffness, number({0, 1e9}), "In N·m for each radian, or N/m for a slider.")
          .key("damping", &S::damping, number({0, 1e9}),
               "In N·m for each radian a second, or N·s/m for a slider.")
          .key("rest", &S::rest, number({-3600, 3600}),
               "Where it pulls to, from the start: in degrees, or meters for a slider.")
          .type();
  return checked(plain, [](const Node& node, const S& s, Diagnostics& problems) {
    if (s.stiffness + s.damping < 1e-9)
      problems.add(node.where, "a spring needs a 'stiffness' or a 'damping'");
  });
}

void check_joint(const Node& node, const Joint& joint, Diagnostics& problems) {
  const auto refuse_if = [&](bool wrong, const char* key, const char* why) {
    if (wrong) problems.add(node.find(key)->key_where, fmt::format("'{}' {}", key, why));
  };
  if (length(joint.axis) < 1e-9) problems.add(node.find("axis")->where, "'axis' needs a direction");
  const bool has_one_way = joint.type == JointType::hinge || joint.type == JointType::slider;
  for (const auto& [key, is_set] : {std::pair{"range", joint.range.has_value()},
                                    {"motor", joint.motor.has_value()},
                                    {"spring", joint.spring.has_value()}})
    refuse_if(is_set && !has_one_way, key, "needs 'type: hinge' or 'type: slider'");
  refuse_if(joint.friction > 0 && joint.type == JointType::fixed, "friction",
            "has nothing to resist in a fixed joint");
  refuse_if(std::isfinite(joint.break_torque) && joint.type == JointType::ball, "break_torque",
            "is never reached in a ball joint, which turns freely");
}

/// A level has hundreds of bodies, so each is written without its geometry and its defaults.
Type<Body> brief_for_colliders(Type<Body> type) {
  type.write = [form = type.form, write = type.write](const Body& body) {
    if (body.collider.path.empty()) return write(body);
    Body shapeless = body;
    shapeless.shape = {};
    Node keys = write(shapeless);
    std::erase_if(keys.items, [&](const Node& key) {
      const bool follows_rules = key.key == "friction" || key.key == "angular_damping";
      const Node& fallback = std::ranges::find(form->keys, key.key, &KeyForm::name)->fallback;
      return !follows_rules && to_json(key) == to_json(fallback);
    });
    return keys;
  };
  return type;
}

}  // namespace

const Record<Layers>& layers() {
  static const Record<Layers> record =
      Record<Layers>("layers")
          .key("layers", &Layers::member_of, one_or_more(ref()),
               "The layers that it is on. Any names will do.")
          .key("collides_with", &Layers::collides_with, maybe(one_or_more(ref())),
               "The layers that it meets; all if left out. Two things meet only if each lists a layer of the "
               "other.");
  return record;
}

const Type<Body>& body() {
  static const Type<Body> plain =
      Record<Body>("body")
          .key("type", &Body::type, choice<BodyType>({"dynamic", "static", "kinematic"}),
               "Moved by physics, fixed, or moved by its `velocity` or `path`.")
          .include(body_shapes())
          .key("collider", &Body::collider, collider(),
               "The shapes of a body in a [Godot scene](../how-to/godot.md), around its origin.")
          .exclusive()
          .needs("a shape")
          .key("position", &Body::position, vec3(coordinates), "Of the shape's origin, in meters.")
          .key("below", &Body::below, below(),
               "In place of `position`: rests it on what lies below this marker or point.")
          .key("rotation", &Body::rotation, vec3(),
               "Degrees about X, Y and Z, composed in YXZ order as in Godot.")
          .key("velocity", &Body::velocity, vec3(), "Of the center of mass, in m/s.")
          .key("angular_velocity", &Body::angular_velocity, vec3(), "About the world's axes, in °/s.")
          .key("path", &Body::path, path(), "Where a kinematic body goes from its starting pose.")
          .key("loop", &Body::loop, boolean(), "Starts the path again after its last keyframe.")
          .key("when_blocked", &Body::when_blocked,
               unless([](WhenBlocked w) { return w == WhenBlocked::push; },
                      choice<WhenBlocked>({"push", "stop"})),
               "With `stop`, a kinematic body [waits](mechanics.md#doors) while a dynamic body or a player "
               "is in its way. `push` if left out.")
          .include(matter())
          .type();
  // A pile is written as a pile, so what it generated is left out.
  static const Type<Body> type = unless([](const Body& b) { return !b.groups.empty(); },
                                        checked(brief_for_colliders(plain), check_body));
  return type;
}

const Type<Joint>& joint() {
  static const Type<double> strength =
      unless([](double most) { return std::isinf(most); }, number_or("off", positive));
  static const Type<Joint> plain =
      Record<Joint>("joint")
          .key("type", &Joint::type, choice<JointType>({"ball", "hinge", "cone", "fixed", "slider"}),
               "Turns freely, about `axis` alone, or within a cone around `axis`; is rigid; or slides along "
               "`axis`.")
          .key("body", &Joint::body, ref(), "The limb. Detaching this body breaks the joint.")
          .required()
          .key("other", &Joint::other, ref(), "What the limb hangs from. May be static.")
          .required()
          .key("anchor", &Joint::anchor, vec3(coordinates),
               "The pivot, in the world at the start, in meters.")
          .required()
          .key("axis", &Joint::axis, vec3(), "Of a hinge, a cone or a slider, in the world at the start.")
          .key("range", &Joint::range, maybe(interval({-180, 180})),
               "How far a hinge lets `body` turn about `axis`, in degrees from the start, or a slider lets "
               "it move, in meters. Free if left out.")
          .key("swing", &Joint::swing, number({0, 180}), "A cone's half angle, in degrees.")
          .key("twist", &Joint::twist, number({0, 180}),
               "How far a cone turns about its axis, each way, in degrees.")
          .key("friction", &Joint::friction,
               unless([](double torque) { return torque == 0; }, number(non_negative)),
               "The most torque with which it resists turning, in N·m, or the most force for a slider, in N. "
               "None if left out.")
          .key("collide", &Joint::collide, boolean(), "Whether the two bodies collide with each other.")
          .key("motor", &Joint::motor, maybe(motor()), "Drives a hinge or a slider.")
          .key("spring", &Joint::spring, maybe(spring()),
               "Pulls a hinge or a slider to a place, or damps it.")
          .key("break_force", &Joint::break_force, strength,
               "It breaks once it bears more than this over a tick, in N. Never if left out.")
          .key("break_torque", &Joint::break_torque, strength,
               "The same for torque about the anchor, in N·m.")
          .type();
  static const Type<Joint> type =
      unless([](const Joint& j) { return j.generated; }, checked(plain, check_joint));
  return type;
}

const Type<Pile>& pile() {
  const auto most = static_cast<double>(caps::bodies);
  static const Type<Pile> plain =
      Record<Pile>("pile")
          .key("count", &Pile::count, integer({1, most}),
               "How many pieces. They are named NAME_00, NAME_01 and so on.")
          .required()
          .key("arrangement", &Pile::arrangement, choice<Arrangement>({"heap", "stack"}),
               "Scattered in the air, ready to fall; or upright in columns, each piece on the last.")
          .key("position", &Pile::position, vec3(coordinates), "The middle of its base, in meters.")
          .key("pieces", &Pile::pieces,
               one_or_more(
                   choice<PieceKind>({"box", "sphere", "capsule", "cylinder", "hull", "compound", "ragdoll"}),
                   1),
               "The kinds of seeded piece, taken in turn. To make all pieces alike, give a shape instead.")
          .key("size", &Pile::size, interval({0.05, 100}),
               "A seeded piece's length, or a ragdoll's height, in meters.")
          .key("flatness", &Pile::flatness, number({0, 0.9}),
               "How much thinner than long a seeded piece is: 0.7 gives slabs.")
          .key("radius", &Pile::radius, number({0, 1000}),
               "Of the disc that a heap's pieces start above, in meters.")
          .key("tilt", &Pile::tilt, number({0, 180}),
               "The most that a heap's pieces start out of level, in degrees.")
          .key("columns", &Pile::columns, tuple_of<2>(integer({1, most}), "[x, z]"),
               "A stack's columns along X and Z.")
          .key("gap", &Pile::gap, number({0, 1000}), "Space between a stack's columns, in meters.")
          .embed(&Pile::piece, body_shapes())
          .embed(&Pile::piece, matter())
          .type();
  static const Type<Pile> type = checked(plain, [](const Node& node, const Pile& p, Diagnostics& problems) {
    check_body(node, p.piece, problems);
  });
  return type;
}

}  // namespace carrysim::load::keys
