// The C interface, on an engine of balls that never resolves a contact.

#include <vector>

#include "guarded/vector_support.hpp"

namespace guarded {
namespace {

constexpr double tick = 1.0 / 60;

class Balls {
 public:
  explicit Balls(std::uint32_t capacity, decltype(guarded_engine::find_contacts) query = find_contacts)
      : memory_(guarded_size(capacity) + 1, fence) {
    const guarded_engine engine{
        .user = &bodies,
        .read = [](void* user, guarded_id id, guarded_body* body) { *body = at(user, id); },
        .find_near = find_near,
        .find_contacts = query,
        .set_pose = [](void* user, guarded_id id, guarded_pose pose) { at(user, id).pose = pose; },
        .set_velocity = [](void* user, guarded_id id, Vec3 linear,
                           Vec3 /*angular*/) { at(user, id).velocity = linear; },
        .add_force = [](void*, guarded_id, Vec3, Vec3) {}};
    guard = guarded_create(memory_.data(), capacity, &engine);
  }

  guarded_id add(std::int32_t kind, Vec3 position, double radius) {
    const Vec3 corner{radius, radius, radius};
    bodies.push_back({.kind = kind,
                      .pose = {position, {0, 0, 0, 1}},
                      .bounds_min = -corner,
                      .bounds_max = corner,
                      .radius = radius,
                      .mass = 1,
                      .inertia = {1, 1, 1},
                      .principal_axes = {0, 0, 0, 1}});
    return bodies.size();
  }

  /// False if the capacity was too small.
  bool step() {
    guarded_before_step(guard, tick);
    for (guarded_body& body : bodies) body.pose.position += body.velocity * tick;
    const bool had_room = guarded_after_step(guard) != 0;
    EXPECT_EQ(memory_.back(), fence);
    return had_room;
  }

  static void find_contacts(void* user, guarded_id id, Pose here, guarded_id other, Pose there,
                            double /*range*/, guarded_contacts* found) {
    const Vec3 apart = here.position - there.position;
    const double radius = at(user, other).radius;
    guarded_add_contact(found, there.position + normalized(apart) * radius, normalized(apart),
                        length(apart) - radius - at(user, id).radius);
  }

  std::vector<guarded_body> bodies;
  guarded_guard* guard;

 private:
  static constexpr std::byte fence{0x5a};

  static std::vector<guarded_body>& all(void* user) { return *static_cast<std::vector<guarded_body>*>(user); }
  static guarded_body& at(void* user, guarded_id id) { return all(user).at(id - 1); }

  /// Backwards, since any order must do.
  static void find_near(void* user, guarded_id id, Vec3 low, Vec3 high, guarded_bodies* found) {
    for (guarded_id other = all(user).size(); other > 0; --other) {
      const guarded_body& body = at(user, other);
      if (other != id && gap_between({low, high}, placed({body.bounds_min, body.bounds_max}, body.pose)) <= 0)
        guarded_add_body(found, other);
    }
  }

  std::vector<std::byte> memory_;
};

guarded_hand hand_on(guarded_id body, Vec3 hold_point) {
  return {.body = body, .settings = guarded_default_settings(), .hold_point = hold_point};
}

TEST(GuardedLibrary, StopsAHeldBodyTwoMillimetersShortAndSaysSo) {
  Balls world(2);
  guarded_hand hand = hand_on(world.add(GUARDED_PROP, {}, 0.01), {4, 0, 0});
  world.add(GUARDED_LEVEL, {1, 0, 0}, 0.02);
  for (int i = 0; i < 10; ++i) {
    ASSERT_EQ(guarded_pull(world.guard, &hand, tick), GUARDED_HOLDING);
    ASSERT_TRUE(world.step());
  }
  EXPECT_THAT(world.bodies[0].pose.position, is_near({0.968, 0, 0}, 1e-4));
  EXPECT_EQ(hand.blocked, 1);
}

TEST(GuardedLibrary, StopsAWatchedBodyThatTheEngineWouldLetThrough) {
  for (const bool is_watched : {true, false}) {
    Balls world(2);
    const guarded_id ball = world.add(GUARDED_PROP, {}, 0.01);
    world.add(GUARDED_LEVEL, {1, 0, 0}, 0.02);
    world.bodies[0].velocity = {200, 0, 0};
    if (is_watched) guarded_watch(world.guard, ball);
    for (int i = 0; i < 3; ++i) world.step();
    EXPECT_NEAR(world.bodies[0].pose.position.x, is_watched ? 0.97 : 10, 0.002);
    EXPECT_NEAR(world.bodies[0].velocity.x, is_watched ? 0 : 200, 1e-9);
  }
}

TEST(GuardedLibrary, IsNotFooledByANormalThatIsTheWrongWayRoundAtATouch) {
  Balls world(2, [](void* user, guarded_id id, Pose here, guarded_id other, Pose there, double range,
                    guarded_contacts* found) {
    const double distance = there.position.x - here.position.x - 0.03;
    if (std::abs(distance) > 0.001) return Balls::find_contacts(user, id, here, other, there, range, found);
    guarded_add_contact(found, there.position - Vec3{0.02, 0, 0}, {1, 0, 0}, distance);
  });
  guarded_watch(world.guard, world.add(GUARDED_PROP, {}, 0.01));
  world.add(GUARDED_LEVEL, {0.1, 0, 0}, 0.02);
  world.bodies[0].velocity = {12, 0, 0};
  world.step();
  EXPECT_NEAR(world.bodies[0].pose.position.x, 0.07, 0.003);
}

TEST(GuardedLibrary, WithTooLittleCapacityItStopsTheBodyAndSaysSo) {
  Balls world(4);
  guarded_hand hand = hand_on(world.add(GUARDED_PROP, {}, 0.01), {4, 0, 0});
  for (int i = 0; i < 50; ++i) world.add(GUARDED_LEVEL, {0.1, 0.49 - 0.01 * i, 0}, 0.02);
  guarded_pull(world.guard, &hand, tick);
  EXPECT_FALSE(world.step());
  EXPECT_THAT(world.bodies[0].pose.position, is_near({}));

  world.bodies.resize(1);
  guarded_pull(world.guard, &hand, tick);
  EXPECT_TRUE(world.step());
  EXPECT_GT(world.bodies[0].pose.position.x, 0.3);
}

TEST(GuardedLibrary, ABodyThatIsGoneIsLostEvenAfterThePull) {
  Balls world(2);
  guarded_hand hand = hand_on(world.add(GUARDED_PROP, {}, 0.01), {4, 0, 0});
  guarded_pull(world.guard, &hand, tick);
  guarded_pull(world.guard, &hand, tick);  // A second pull replaces the first.
  world.bodies[0].kind = GUARDED_GONE;
  EXPECT_TRUE(world.step());
  EXPECT_THAT(world.bodies[0].velocity, is_near({}));
  EXPECT_EQ(guarded_pull(world.guard, &hand, tick), GUARDED_LOST);
}

}  // namespace
}  // namespace guarded
