#include "geometry/mass.hpp"
#include "core/random.hpp"
#include "judge/run.hpp"
#include "judge/stored.hpp"
#include "support/motion.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {
namespace {

MassProperties mass_of(Shape shape) { return mass_properties({.shape = std::move(shape), .mass = 6}); }

/// The center and the moments about X, Y and Z, by averaging random points inside.
std::pair<Vec3, Vec3> sampled(const Shape& shape) {
  const Solid solid(shape);
  const Solid point(Sphere{0});
  Random random(1, "points");
  std::vector<Vec3> inside;
  Vec3 center;
  while (inside.size() < 3000) {
    const Vec3 share{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
    const Vec3 p = solid.bounds().center() + scaled(share, solid.bounds().half());
    if (point.nearest({p}, solid, {}, 1).distance < 0) center += inside.emplace_back(p) / 3000;
  }
  Vec3 s;
  for (const Vec3& p : inside) s += scaled(p - center, p - center) * (6.0 / 3000);
  return {center, {s.y + s.z, s.x + s.z, s.x + s.y}};
}

TEST(Mass, OfPlainShapesIsThatOfTheTextbook) {
  EXPECT_THAT(mass_of(Box{{1, 2, 3}}).moments, is_near({6.5, 5, 2.5}));
  EXPECT_THAT(mass_of(Sphere{1}).moments, is_near({2.4, 2.4, 2.4}));
  EXPECT_THAT(mass_of(Cylinder{1, 2}).moments, is_near({3.5, 3, 3.5}));
  EXPECT_THAT(mass_of(Capsule{1, 2}).moments, is_near({2.4, 2.4, 2.4}));
  // 3.6 kg of cylinder, and two caps of 1.2 kg whose centers are 3/8 past its ends.
  EXPECT_THAT(mass_of(Capsule{1, 4}).moments, is_near({7.26, 2.76, 7.26}));
}

TEST(Mass, OfAHullOrACompoundIsThatOfThePlainShapeWhereverItLies) {
  const Pose pose{{1, 2, 3}, from_euler({20, 30, 40})};
  Hull hull;
  for (const Vec3& corner : box_corners({0.5, 1, 1.5})) hull.points.push_back(pose * corner);
  const Compound halves{{Part{Box{{1, 2, 1}}, pose * Vec3{0, 0, -1}, {20, 30, 40}},
                         Part{Box{{1, 2, 2}}, pose * Vec3{0, 0, 0.5}, {20, 30, 40}}}};
  for (const MassProperties& mass : {mass_of(hull), mass_of(halves)}) {
    EXPECT_THAT(mass.center, is_near(pose.position));
    EXPECT_THAT(mass.momentum_of({}, pose.rotation * Vec3{1, 1, 1}),
                is_near(pose.rotation * Vec3{6.5, 5, 2.5}));
    EXPECT_THAT(mass.spin_from({}, pose.rotation * Vec3{6.5, 5, 2.5}),
                is_near(pose.rotation * Vec3{1, 1, 1}));
  }
}

TEST(Mass, AgreesWithRandomPointsInside) {
  const Hull wedge{{{0, 0, 0}, {2, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1.5, 0.2, 1}}};
  const Compound mallet{{Part{Cylinder{0.3, 1}, {0, 1.3, 0}, {0, 0, 90}}, Part{Capsule{0.2, 2}}}};
  for (const Shape& shape : {Shape(wedge), Shape(mallet)}) {
    const auto [center, moments] = sampled(shape);
    EXPECT_THAT(mass_of(shape).center, is_near(center, 0.03));
    EXPECT_THAT(mass_of(shape).own_moments(), is_near(moments, 0.05 * length(moments)));
  }
}

TEST(Mass, OneImpulseSpinsABallAlikeWhetherOrNotItIsACompound) {
  const Recording run = simulate(R"(
duration: 0.1
world: {gravity: [0, 0, 0]}
bodies:
  ball: {sphere: 0.3, mass: 10, angular_damping: 0}
  part: {compound: [{sphere: 0.3}], mass: 10, angular_damping: 0, position: [2, 0, 0]}
timeline: [{at: 0, impulse: ball, angular: [0, 1, 0]}, {at: 0, impulse: part, angular: [0, 1, 0]}]
)");
  for (const char* name : {"ball", "part"})
    EXPECT_THAT(run.last(name).angular_velocity, is_near({0, 1 / (0.4 * 10 * 0.09), 0}));
}

/// A cube whose origin is 1 m to its side.
const std::string off_origin = R"(
duration: 1
world: {gravity: [0, 0, 0]}
bodies:
  cube: {compound: [{box: [0.2, 0.2, 0.2], position: [1, 0, 0]}], position: [5, 0, 0], angular_damping: 0, carryable: true}
)";

TEST(CenterOfMass, IsWhatABodyTurnsAboutWhileUsersReadItsOrigin) {
  const Recording run =
      simulate(off_origin,
               {"bodies.cube.angular_velocity=[0, 180, 0]",
                "expect=[{body: cube, inside: {min: [6.999, -0.001, -0.001], max: [7.001, 0.001, 0.001]}}]"});
  EXPECT_THAT(failure_messages(run), IsEmpty());
  EXPECT_THAT(position(run, "cube"), is_near({6, 0, 0}));

  const judge::Run reported = run_scene(*run.scene, {.write_trace = true});
  EXPECT_THAT(reported.final.at(0).second.pose.position, is_near({7, 0, 0}));
  const Trace trace = parse_trace(reported.trace, "trace.json");
  EXPECT_THAT(trace.frames.front().changes.at(0).second.pose.position, is_near({5, 0, 0}));
  EXPECT_THAT(trace.frames.back().changes.at(0).second.pose.position, is_near({7, 0, 0}, 1e-6));
  EXPECT_TRUE(check_trace(trace).passed());
}

TEST(CenterOfMass, IsWhereABodyIsHeldUnlessAGripSaysOtherwise) {
  const std::string holder =
      "players.ann={position: [6, 0, 1.5], bodiless: true, carry: {model: teleport}, script: [{grab: cube}]}";
  EXPECT_THAT(position(simulate(off_origin, {holder}), "cube"), is_near({6, 1.5, 0}));
  EXPECT_THAT(position(simulate(off_origin, {holder, "players.ann.carry.grip=[0, 0, 0]"}), "cube"),
              is_near({7, 1.5, 0}));
}

TEST(CenterOfMass, GoesWithTheOriginInATeleport) {
  EXPECT_THAT(
      position(simulate(off_origin, {"timeline=[{at: 0.5, teleport: cube, position: [0, 3, 0]}]"}), "cube"),
      is_near({1, 3, 0}));
}

TEST(CenterOfMass, DecidesWhetherAPlankTipsOffATable) {
  const std::string overhang = R"(
duration: 1
bodies:
  table: {type: static, box: [2, 1, 2], position: [-1, 0.5, 0]}
  plank: {box: [1, 0.04, 0.2], position: [0.2, 1.02, 0]}
)";
  EXPECT_GT(length(attitude(simulate(overhang, {with_floor}), "plank")), 30);
  const Recording weighted = simulate(overhang, {with_floor, "bodies.plank.center_of_mass=[-0.21, 0, 0]"});
  EXPECT_LT(wander(weighted, "plank"), 1e-4);
  EXPECT_THAT(failure_messages(weighted), IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
