#include "assets/godot/keys.hpp"

namespace carrysim::assets::godot {
namespace {

/// Layers are named by their numbers in the editor.
Node layer_numbers(const Properties& node, const char* key) {
  constexpr unsigned layers = 32;
  const auto mask = static_cast<std::uint64_t>(node.whole(key, 1, INT32_MIN, UINT32_MAX));
  Node numbers = Node::list();
  for (unsigned bit = 0; bit < layers; ++bit) {
    if ((mask >> bit & 1U) != 0) numbers.items.push_back(Node::of(std::to_string(bit + 1)));
  }
  return numbers;
}

void add_material(Node& keys, const Properties& material) {
  if (material.find("friction") != nullptr)
    keys.add("friction", Node::number(material.number("friction", 1)));
  if (const double bounce = material.number("bounce", 0); bounce != 0)
    keys.add("restitution", Node::number(std::min(bounce, 1.0)));
  for (const char* flag : {"rough", "absorbent"}) {
    if (material.flag(flag)) keys.add(flag, Node::boolean(true));
  }
}

/// A frozen body has them too, so that `type: dynamic` thaws it.
void add_rigid_keys(Node& keys, const Properties& node) {
  keys.add("mass", Node::number(node.number("mass", 1)));
  for (const std::string way : {"linear", "angular"}) {
    // Godot refuses a negative rate, which Godot 3 wrote for the default.
    if (const double rate = node.number(way + "_damp", 0); rate > 0)
      keys.add(way + "_damping", Node::number(rate));
    if (node.whole(way + "_damp_mode", 0, 0, 1) == 1) keys.add(way + "_damping_mode", Node::of("replace"));
  }
  if (node.flag("continuous_cd")) keys.add("ccd", Node::boolean(true));
}

void add_motion(Node& keys, const Properties& node, const Placement& placement) {
  if (const double scale = node.number("gravity_scale", 1); scale != 1)
    keys.add("gravity_scale", Node::number(scale));
  if (node.find("linear_velocity") != nullptr)
    keys.add("velocity", Node::vector(node.vec3("linear_velocity")));
  if (node.find("angular_velocity") != nullptr)
    keys.add("angular_velocity", Node::vector(node.vec3("angular_velocity") * degrees(1)));
  if (node.whole("center_of_mass_mode", 0, 0, 1) == 1)
    keys.add("center_of_mass", Node::vector(placement.rest * node.vec3("center_of_mass")));
}

double tick_rate_of(Project& project) {
  return project.settings("physics").number("common/physics_ticks_per_second", 60);
}

}  // namespace

bool runs_on_jolt(Project& project) {
  return project.settings("physics").text("3d/physics_engine").starts_with("Jolt");
}

Node world_keys(Project& project) {
  const Properties& physics = project.settings("physics");
  const Vec3 gravity =
      physics.vec3("3d/default_gravity_vector", -up) * physics.number("3d/default_gravity", 9.8);
  Node world = Node::map().add("rules", Node::of("godot"));
  if (runs_on_jolt(project)) world.add("engine", Node::of("jolt"));
  world.add("tick_rate", Node::number(tick_rate_of(project)));
  world.add("gravity", Node::vector(gravity + Vec3{}));
  const double linear = physics.number("3d/default_linear_damp", 0.1);
  const double angular = physics.number("3d/default_angular_damp", 0.1);
  world.add("ambient_damping", Node::number(linear));
  if (angular != linear) world.add("ambient_angular_damping", Node::number(angular));
  return world;
}

bool is_rigid(const TreeNode& node) { return node.type == "RigidBody3D" || node.type == "VehicleBody3D"; }
bool is_dynamic(const TreeNode& node) { return is_rigid(node) && !node.properties.flag("freeze"); }

Node body_keys(const TreeNode& node, const Placement& placement, Project& project) {
  const Properties& p = node.properties;
  const bool is_kinematic =
      node.type == "AnimatableBody3D" || (is_rigid(node) && p.whole("freeze_mode", 0, 0, 1) == 1);
  Node keys = Node::map();
  keys.add("type", Node::of(is_dynamic(node) ? "dynamic" : is_kinematic ? "kinematic" : "static"));
  keys.add("position", Node::vector(placement.position));
  if (placement.rotation != Vec3{}) keys.add("rotation", Node::vector(placement.rotation));
  keys.add("layers", layer_numbers(p, "collision_layer"));
  if (is_rigid(node)) {
    add_rigid_keys(keys.add("collides_with", layer_numbers(p, "collision_mask")), p);
    if (is_dynamic(node)) add_motion(keys, p, placement);
  }
  const char* material_key = node.type == "GridMap" ? "physics_material" : "physics_material_override";
  if (const std::optional<Resource> material = project.resource(p.find(material_key)))
    add_material(keys, material->properties);
  return placed_at(std::move(keys), node.where);
}

std::vector<std::string> unmodeled_properties(const TreeNode& node) {
  const Properties& p = node.properties;
  std::vector<std::string> found;
  if (node.type == "VehicleBody3D") found.emplace_back("wheels");
  for (const char* key :
       {"lock_rotation", "custom_integrator", "axis_lock_linear_x", "axis_lock_linear_y",
        "axis_lock_linear_z", "axis_lock_angular_x", "axis_lock_angular_y", "axis_lock_angular_z"}) {
    if (p.flag(key)) found.emplace_back(key);
  }
  for (const char* key : {"inertia", "constant_force", "constant_torque", "constant_linear_velocity",
                          "constant_angular_velocity"}) {
    if (p.vec3(key) != Vec3{}) found.emplace_back(key);
  }
  return found;
}

Node joint_keys(const TreeNode& node, const Affine& frame, Project& project) {
  const Properties& p = node.properties;
  const auto angle = [&](const char* key, double otherwise) {
    return Node::number(std::clamp(degrees(p.number(key, radians(otherwise))), -180.0, 180.0));
  };
  Node keys = Node::map();
  if (node.type == "PinJoint3D") {
    keys.add("type", Node::of("ball"));
  } else if (node.type == "HingeJoint3D") {
    keys.add("type", Node::of("hinge")).add("axis", Node::vector(normalized(frame.axes[2])));
    // Limits that cross leave a hinge free.
    if (p.flag("angular_limit/enable") &&
        p.number("angular_limit/lower", radians(-90)) <= p.number("angular_limit/upper", radians(90)))
      keys.add("range", Node::list({angle("angular_limit/lower", -90), angle("angular_limit/upper", 90)}));
    if (const double impulse = p.number("motor/max_impulse", 1); p.flag("motor/enable") && impulse > 0) {
      keys.add("motor", Node::map()
                            .add("speed", Node::number(degrees(p.number("motor/target_velocity", 1))))
                            .add("max_force", Node::number(impulse * tick_rate_of(project))));
    }
  } else if (node.type == "SliderJoint3D") {
    // Godot measures node_b against node_a here, and the other way round in a hinge.
    keys.add("type", Node::of("slider")).add("axis", Node::vector(Vec3{} - normalized(frame.axes[0])));
    const double low = std::max(p.number("linear_limit/lower_distance", -1), -180.0);
    const double high = std::min(p.number("linear_limit/upper_distance", 1), 180.0);
    if (low <= high) keys.add("range", Node::list({Node::number(low), Node::number(high)}));
  } else if (node.type == "ConeTwistJoint3D") {
    keys.add("type", Node::of("cone")).add("axis", Node::vector(normalized(frame.axes[0])));
    keys.add("swing", angle("swing_span", 45)).add("twist", angle("twist_span", 180));
  } else {
    return {};
  }
  keys.add("anchor", Node::vector(frame.origin));
  if (!p.flag("exclude_nodes_from_collision", true)) keys.add("collide", Node::boolean(true));
  return keys;
}

Node placed_at(Node value, const Location& where) {
  value.where = value.key_where = where;
  for (Node& item : value.items) item = placed_at(std::move(item), where);
  return value;
}

}  // namespace carrysim::assets::godot
