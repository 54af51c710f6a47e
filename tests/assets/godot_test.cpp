#include "assets/assets.hpp"
#include "platform/files.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* scene_start = "[gd_scene format=3]\n";
constexpr const char* scene_root = "[node name=\"Root\" type=\"Node3D\"]\n";

std::string node(const std::string& name, const std::string& type, const std::string& parent,
                 const std::string& properties = "") {
  const std::string what = type.empty() || type.starts_with("instance") ? type : "type=\"" + type + "\"";
  return fmt::format("[node name=\"{}\" parent=\"{}\" {}]\n{}\n", name, parent, what, properties);
}

std::string sub_resource(const std::string& id, const std::string& type, const std::string& properties = "") {
  return fmt::format("[sub_resource type=\"{}\" id=\"{}\"]\n{}\n", type, id, properties);
}

std::string ext_resource(const std::string& file) {
  return fmt::format("[ext_resource path=\"res://{0}\" id=\"{0}\"]\n", file);
}

std::string instance_of(const std::string& file) { return "instance=ExtResource(\"" + file + "\")"; }

std::string moved_to(double x, double y, double z) {
  return fmt::format("transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, {}, {}, {})\n", x, y, z);
}

/// A body with one shape.
std::string solid(const std::string& name, const std::string& type, const std::string& shape,
                  const std::string& properties = "") {
  return node(name, type, ".", properties) +
         node("Shape", "CollisionShape3D", name, "shape = SubResource(\"" + shape + "\")");
}

class GodotScene : public testing::Test, protected Sandbox {
 protected:
  GodotScene() { write("project.godot", "[application]\nrun/main_scene=\"res://level.tscn\"\n"); }

  void level(const std::string& resources, const std::string& nodes) const {
    write("level.tscn", scene_start + sub_resource("cube", "BoxShape3D") + resources + scene_root + nodes);
  }

  Scenario load(const std::string& yaml = "") const {
    return parse_scenario("include: res://level.tscn\nduration: 1\n" + yaml, path("s.yaml"));
  }

  Recording play(const std::string& yaml = "") const {
    return simulate("include: " + path("level.tscn").string() + "\nduration: 1\n" + yaml);
  }

  std::string refusal(const std::string& yaml = "") const {
    try {
      load(yaml);
      return "ok";
    } catch (const InputError& error) {
      return replaced(error.what(), {{path("").string(), ""}});
    }
  }

  Body body(const std::string& name, const std::string& yaml = "") const {
    for (const Body& found : load(yaml).bodies) {
      if (found.name == name) return found;
    }
    throw std::runtime_error("no body " + name);
  }

  void expect_box(const std::string& name, Vec3 low, Vec3 high) const {
    const Body found = body(name);
    const Aabb bounds = bounds_of(found.shape, found.start());
    EXPECT_THAT(bounds.low, is_near(low, 1e-5)) << name;
    EXPECT_THAT(bounds.high, is_near(high, 1e-5)) << name;
  }

  void copy_example() const {
    std::filesystem::copy(source_path("examples/godot_level"), path("game"),
                          std::filesystem::copy_options::recursive);
  }
};

TEST_F(GodotScene, ShapesHaveGodotsSizes) {
  const std::vector<std::tuple<std::string, std::string, Vec3, Vec3>> shapes{
      {"Box", "", {-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
      {"Sphere", "radius = 2.0", {-2, -2, -2}, {2, 2, 2}},
      {"Capsule", "", {-0.5, -1, -0.5}, {0.5, 1, 0.5}},
      {"Cylinder", "height = 3.0", {-0.5, -1.5, -0.5}, {0.5, 1.5, 0.5}},
      {"ConvexPolygon", "points = PackedVector3Array(0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3)", {}, {1, 2, 3}},
      {"ConcavePolygon", "data = PackedVector3Array(0, 0, 0, 1, 0, 0, 0, 2, 3)", {}, {1, 2, 3}},
      {"HeightMap", "map_data = PackedFloat32Array(0, 0, 0, 1)", {-0.5, 0, -0.5}, {0.5, 1, 0.5}},
      {"WorldBoundary", "plane = Plane(0, 1, 0, 2)", {-1000, -8, -1000}, {1000, 2, 1000}}};
  for (const auto& [kind, size, low, high] : shapes) {
    level(sub_resource("s", kind + "Shape3D", size), solid(kind, "StaticBody3D", "s"));
    expect_box(kind, low, high);
  }
  level("", node("Ramp", "CSGPolygon3D", ".", "use_collision = true\ndepth = 2.0") +
                node("Post", "CSGCylinder3D", ".", "use_collision = true") + node("Decor", "CSGBox3D", "."));
  expect_box("Ramp", {0, 0, -2}, {1, 1, 0});
  expect_box("Post", {-0.5, -1, -0.5}, {0.5, 1, 0.5});
  EXPECT_EQ(load().bodies.size(), 2U);
}

TEST_F(GodotScene, InstancesInheritAndOverride) {
  write("box.tres", "[gd_resource type=\"BoxShape3D\" format=3]\n[resource]\nsize = Vector3(2, 1, 1)\n");
  write("base.tscn",
        scene_start + ext_resource("box.tres") + "[node name=\"B\" type=\"RigidBody3D\"]\nmass = 3.0\n" +
            node("Shape", "CollisionShape3D", ".", "shape = ExtResource(\"box.tres\")") +
            node("Off", "CollisionShape3D", ".", moved_to(9, 9, 9) + "shape = ExtResource(\"box.tres\")"));
  write("heir.tscn", scene_start + ext_resource("base.tscn") + "[node name=\"H\" " +
                         instance_of("base.tscn") + "]\ncontinuous_cd = true\n" +
                         node("Off", "", ".", "disabled = true"));
  // A quarter turn about Y, which takes X to -Z, at twice the length.
  level(ext_resource("heir.tscn"),
        node("Room", "Node3D", ".", "transform = Transform3D(0, 0, 1, 0, 1, 0, -2, 0, 0, 10, 0, 0)") +
            node("Crate", instance_of("heir.tscn"), "Room", "freeze = true") +
            node("Shape", "", "Room/Crate", moved_to(1, 0, 0)) +
            node("Loose", instance_of("heir.tscn"), "."));
  expect_box("Room/Crate", {9.5, -0.5, -4}, {10.5, 0.5, 0});
  expect_box("Loose", {-1, -0.5, -0.5}, {1, 0.5, 0.5});
  EXPECT_EQ(body("Room/Crate").type, BodyType::fixed);
  EXPECT_EQ(body("Loose").mass, 3);
  EXPECT_NE(body("Loose").ccd, Ccd::off);
}

TEST_F(GodotScene, ModelsGiveParentsAndBodies) {
  write("wall.glb", glb(R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1]}],
    "nodes":[{"name":"wall","translation":[0,5,0]},{"name":"ramp-col","mesh":0}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"buffers":[{"byteLength":36}],
    "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
    "bufferViews":[{"buffer":0,"byteLength":36}]})",
                        packed<float>({0, 0, 0, 1, 0, 0, 0, 2, 3})));
  level(ext_resource("wall.glb"), node("Model", instance_of("wall.glb"), ".") +
                                      node("Box", "CSGBox3D", "Model/wall2", "use_collision = true"));
  expect_box("Model/wall/Box", {-0.5, 4.5, -0.5}, {0.5, 5.5, 0.5});
  expect_box("Model/ramp/StaticBody3D", {}, {1, 2, 3});
  edit("level.tscn", "wall2", "roof");
  EXPECT_THAT(refusal(), HasSubstr("there is no node 'roof' in 'Model'"));
}

TEST_F(GodotScene, GridCellsTurnByGodotsNumbers) {
  write("tiles.tres", "[gd_resource type=\"MeshLibrary\" format=3]\n" + sub_resource("s", "SphereShape3D") +
                          "[resource]\nitem/3/shapes = [SubResource(\"s\"), Transform3D(1, 0, 0, 0, 1, 0, 0, "
                          "0, 1, 1, 2, 3)]\n");
  const std::vector<std::pair<int, Vec3>> turns{{0, {1, 2, 3}},   {5, {3, 1, 2}},   {10, {-1, 2, -3}},
                                                {12, {1, 3, -2}}, {16, {3, 2, -1}}, {22, {-3, 2, 1}}};
  for (const auto& [turn, offset] : turns) {
    level(ext_resource("tiles.tres"), node("Grid", "GridMap", ".",
                                           fmt::format("mesh_library = ExtResource(\"tiles.tres\")\ndata = "
                                                       "{{\n\"cells\": PackedInt32Array(65535, 2, {})\n}}",
                                                       turn * 65536 + 3)));
    const Vec3 center = Vec3{-1, 1, 5} + offset;  // The middle of the cell (-1, 0, 2).
    expect_box("Grid", center - Vec3{0.5, 0.5, 0.5}, center + Vec3{0.5, 0.5, 0.5});
  }
}

TEST_F(GodotScene, TheScenarioOverridesByNameAndByGlob) {
  const auto prop = [](const std::string& parent, const std::string& name, const char* type) {
    return node(name, type, parent) +
           node("S", "CollisionShape3D", parent + "/" + name, "shape = SubResource(\"cube\")");
  };
  level("", node("Props", "Node3D", ".") + node("Attic", "Node3D", ".") +
                prop("Props", "Box", "RigidBody3D") + prop("Props", "Jar", "RigidBody3D") +
                prop("Props", "Shelf", "StaticBody3D") + prop("Attic", "Box", "RigidBody3D"));
  const std::string overrides = "bodies: {Jar: {mass: 7}, Props/*: {carryable: true, mass: 2}}";
  EXPECT_EQ(body("Props/Jar", overrides).mass, 7);
  EXPECT_TRUE(body("Props/Box", overrides).carryable);
  EXPECT_FALSE(body("Attic/Box", overrides).carryable);
  EXPECT_EQ(load("bodies: {Jar: null}\nskip: Attic").bodies.size(), 2U);
  EXPECT_THAT(refusal("bodies: {Box: {mass: 2}}"), HasSubstr("'Box' is the end of 2 node paths"));
  EXPECT_THAT(refusal("bodies: {Shelv: {mass: 2}}"), HasSubstr("did you mean 'Shelf'"));
  EXPECT_THAT(refusal("skip: Cellar"), HasSubstr("there is no node 'Cellar' to skip"));
}

TEST_F(GodotScene, WhatCannotBeReadIsAnErrorUntilItIsSkipped) {
  write("packed.scn", "RSCC");
  level(ext_resource("packed.scn") + ext_resource("gone.tscn"),
        node("Packed", instance_of("packed.scn"), ".") + node("Gone", instance_of("gone.tscn"), ".") +
            node("Wall", "CSGBox3D", ".", "use_collision = true") +
            node("Hole", "CSGBox3D", "Wall", "operation = 2"));
  EXPECT_THAT(refusal(), AllOf(StartsWith("level.tscn:7:"), HasSubstr("'Packed'"), HasSubstr("binary"),
                               HasSubstr("'Gone'"), HasSubstr("'Wall/Hole'"), HasSubstr("subtraction")));
  EXPECT_EQ(refusal("skip: [Packed, gone.tscn, Hole]"), "ok");
  const Reply listed = run("inspect level.tscn");
  EXPECT_EQ(listed.status, 2);
  EXPECT_THAT(listed.out, AllOf(HasSubstr("static     Wall  [-0.5, -0.5, -0.5] to [0.5, 0.5, 0.5]"),
                                HasSubstr("unread     Wall/Hole")));

  write("gone.tscn",
        scene_start + ext_resource("level.tscn") + scene_root + node("Back", instance_of("level.tscn"), "."));
  EXPECT_THAT(refusal(), HasSubstr("a scene includes itself: level.tscn -> gone.tscn -> level.tscn"));
}

TEST_F(GodotScene, AFewSmallFilesCannotAskForMillionsOfNodes) {
  write("0.tscn", scene_start + std::string(scene_root));
  for (int i = 1; i <= 7; ++i) {
    const std::string inner = fmt::format("{}.tscn", i - 1);
    std::string text = scene_start + ext_resource(inner) + scene_root;
    for (int k = 0; k < 10; ++k) text += node(std::to_string(k), instance_of(inner), ".");
    write(i < 7 ? fmt::format("{}.tscn", i) : "level.tscn", text);
  }
  EXPECT_THAT(refusal(), HasSubstr("more than the limit of 200000 nodes"));
}

TEST_F(GodotScene, TheProjectSetsTheWorldAndSpinIsDampedOnce) {
  write("project.godot",
        "\xEF\xBB\xBF[physics]\r\ncommon/physics_ticks_per_second=120\r\n3d/default_gravity=0.0\r\n"
        "3d/physics_engine=\"Jolt Physics\"\r\n");
  const std::string moving =
      "linear_velocity = Vector3(1, 0, 0)\nangular_velocity = Vector3(0, 2, 0)\nlinear_damp = 0.5\n";
  level("", solid("A", "RigidBody3D", "cube", moving) +
                solid("B", "RigidBody3D", "cube", moved_to(0, 9, 0) + moving + "linear_damp_mode = 1"));
  EXPECT_EQ(load().world.engine, EngineName::jolt);
  const Recording drift = play("world: {engine: bullet}");
  const auto left_of = [](double rate) { return std::pow(1 - rate / 120, 120); };
  EXPECT_NEAR(drift.last("A").angular_velocity.y, 2 * left_of(0.1), 1e-6);
  EXPECT_THAT(drift.last("A").velocity, is_near({left_of(0.6), 0, 0}, 1e-6));
  EXPECT_THAT(drift.last("B").velocity, is_near({left_of(0.5), 0, 0}, 1e-6));
}

TEST_F(GodotScene, FrictionIsTheLesserAndBounceTheSum) {
  level(
      sub_resource("plane", "WorldBoundaryShape3D") + sub_resource("ball", "SphereShape3D") +
          sub_resource("floor", "PhysicsMaterial", "friction = 0.2") +
          sub_resource("prop", "PhysicsMaterial", "friction = 0.4\nbounce = 0.5"),
      solid("Floor", "StaticBody3D", "plane", "physics_material_override = SubResource(\"floor\")") +
          solid("Box", "RigidBody3D", "cube",
                moved_to(0, 0.5, 0) +
                    "linear_velocity = Vector3(6, 0, 0)\nphysics_material_override = SubResource(\"prop\")") +
          solid(
              "Ball", "RigidBody3D", "ball",
              moved_to(0, 1, 9) +
                  "linear_velocity = Vector3(0, -4, 0)\nphysics_material_override = SubResource(\"prop\")"));
  const auto slowing = [&](const std::string& world, const std::string& more = "") {
    return (6 - play("world: {ambient_damping: 0" + world + "}\n" + more).last("Box").velocity.x) /
           default_gravity;
  };
  EXPECT_NEAR(slowing(""), 0.2, 0.005);
  EXPECT_NEAR(slowing("", "bodies: {Box: {rough: true}}"), 0.4, 0.005);
  EXPECT_NEAR(slowing(", rules: carrysim"), 0.08, 0.005);
  const std::string weightless = "world: {ambient_damping: 0, gravity: [0, 0, 0]";
  EXPECT_NEAR(play(weightless + "}").last("Ball").velocity.y, 2, 0.01);
  EXPECT_NEAR(play(weightless + ", rules: carrysim}").last("Ball").velocity.y, 0, 0.01);
}

TEST_F(GodotScene, ABodysOwnMaskDecidesWhatHoldsItUp) {
  level(sub_resource("plane", "WorldBoundaryShape3D"),
        solid("Floor", "StaticBody3D", "plane") +
            solid("OnNoLayer", "RigidBody3D", "cube", moved_to(0, 0.5, 0) + "collision_layer = 0") +
            solid("Ghost", "RigidBody3D", "cube", moved_to(5, 0.5, 0) + "collision_mask = 2"));
  const Recording fall = play();
  EXPECT_NEAR(position(fall, "OnNoLayer").y, 0.5, 0.005);
  EXPECT_LT(position(fall, "Ghost").y, -4);
}

TEST_F(GodotScene, JointsHoldAtTheirNodes) {
  for (const char* type : {"PinJoint3D", "HingeJoint3D"}) {
    level("", solid("Bob", "RigidBody3D", "cube", moved_to(2, 0, 0) + "linear_velocity = Vector3(0, 0, 1)") +
                  node("Pivot", type, ".", "node_a = NodePath(\"../Bob\")"));
    const Vec3 bob = position(play(), "Bob");
    EXPECT_NEAR(length(bob), 2, 0.02) << type;
    EXPECT_LT(bob.y, -1) << type;
    EXPECT_EQ(std::abs(bob.z) < 0.01, type[0] == 'H') << type;  // A hinge turns about its Z.
    EXPECT_LT(position(play("skip: Pivot"), "Bob").y, -4) << type;
  }
}

TEST_F(GodotScene, SlidersMotorsAndGravityScaleAreSimulated) {
  const std::string to_bob = "node_a = NodePath(\"../Bob\")\n";
  level("", solid("Bob", "RigidBody3D", "cube", "linear_velocity = Vector3(2, 0, 0)") +
                node("Rail", "SliderJoint3D", ".", to_bob + "linear_limit/lower_distance = -0.5"));
  EXPECT_THAT(position(play(), "Bob"), is_near({0.5, 0, 0}, 0.01));
  level("",
        solid("Bob", "RigidBody3D", "cube", "gravity_scale = 0.0") +
            node("Axle", "HingeJoint3D", ".", to_bob + "motor/enable = true\nmotor/target_velocity = 2.0"));
  EXPECT_THAT(play().last("Bob").angular_velocity, is_near({0, 0, 2}, 0.01));
  EXPECT_THAT(position(play("skip: Axle"), "Bob"), is_near({}));
}

TEST_F(GodotScene, AMovedDoorFrameFailsTheGate) {
  copy_example();
  EXPECT_THAT(read_file(source_path("docs/how-to/godot.md"), 1U << 20U),
              HasSubstr(read("game/scenarios/to_the_kitchen.yaml")));
  ASSERT_EQ(run("check game/scenarios").status, 0);
  EXPECT_THAT(read("game/golden/to_the_kitchen.json"),
              AllOf(HasSubstr("\"hash\""), Not(HasSubstr("\"box\""))));
  edit("game/house.tscn", "3.75, 0, 0", "3.76, 0, 0");
  const Reply moved = run("check game/scenarios");
  EXPECT_EQ(moved.status, 1);
  EXPECT_THAT(moved.out, HasSubstr("Wall has another shape"));
}

TEST_F(GodotScene, InitWritesAScenarioThatPasses) {
  copy_example();
  if (on_jolt())
    write("game/project.godot",
          read("game/project.godot") + "[physics]\n3d/physics_engine=\"Jolt Physics\"\n");
  ASSERT_EQ(run("init game").status, 0);
  EXPECT_THAT(read("game/scenarios/first_carry.yaml"),
              AllOf(HasSubstr("../house.tscn"), HasSubstr("grab: Props/Crate")));
  EXPECT_EQ(run("check game/scenarios/first_carry.yaml").status, 0);

  // The main scene is a menu, and the level has no prop, a node that cannot be read, and a body that falls.
  write("level.tscn", scene_start + std::string("[node name=\"Menu\" type=\"Control\"]\n"));
  write("game/.gdignore", "");
  write("yard.tscn", scene_start + ext_resource("gone.tscn") + sub_resource("cube", "BoxShape3D") +
                         scene_root +
                         node("Floor", "CSGBox3D", ".", "use_collision = true\nsize = Vector3(9, 1, 9)") +
                         solid("Stray, #1", "RigidBody3D", "cube", moved_to(50, 0, 0)) +
                         node("Gone", instance_of("gone.tscn"), "."));
  ASSERT_EQ(run("init").status, 0);
  EXPECT_THAT(read("scenarios/first_carry.yaml"),
              AllOf(HasSubstr("../yard.tscn"), HasSubstr("- gone.tscn"), HasSubstr("grab: test_crate"),
                    HasSubstr("check: lost")));
  EXPECT_EQ(run("check").status, 0);
}

}  // namespace
}  // namespace carrysim::test
