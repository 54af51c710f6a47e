// The baseline: a scene of boxes, and at most one hand with a force spring, stepped by stock Bullet with
// nothing checked or recorded. The scenario is loaded before the clock starts.
//
//   bench_bullet SCENE...            times each scene
//   bench_bullet --verify SCENE...   fails unless each ends where carrysim's own run of it does

#include <benchmark/benchmark.h>
#include <btBulletDynamicsCommon.h>
#include <fmt/core.h>

#include <deque>

#include "physics/convert.hpp"
#include "run/simulation.hpp"
#include "scenario/load.hpp"

namespace carrysim {
namespace {

btDefaultCollisionConstructionInfo small_pools(const Scenario& scenario) {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = 8 + 4 * static_cast<int>(scenario.bodies.size());
  info.m_defaultMaxCollisionAlgorithmPoolSize = info.m_defaultMaxPersistentManifoldPoolSize;
  return info;
}

class BareRun {
 public:
  explicit BareRun(const Scenario& scenario) : scenario_(scenario), configuration_(small_pools(scenario)) {
    world_.setGravity(to_bullet(scenario.world.gravity));
    world_.getSolverInfo().m_numIterations = scenario.world.solver_iterations.value_or(10);
    world_.setForceUpdateAllAabbs(false);
    for (const Body& body : scenario.bodies) add(body);
  }

  void run() {
    const double dt = scenario_.world.dt();
    for (Tick tick = 0; tick < scenario_.last_tick(); ++tick) {
      for (const Player& player : scenario_.players) pull(player, static_cast<double>(tick + 1) * dt);
      for (std::size_t i = 0; i < bodies_.size(); ++i) {
        btRigidBody& body = bodies_[i];
        if (!body.isActive()) continue;
        body.setAngularVelocity(body.getAngularVelocity() * (1 - scenario_.bodies[i].angular_damping * dt));
        // Asleep after half a second at rest, as in carrysim. Bullet would work on for 2 s.
        if (body.getDeactivationTime() >= 0.5) body.setDeactivationTime(gDeactivationTime + dt);
      }
      world_.stepSimulation(dt, 0);
    }
  }

  Pose pose(EntityId id) const { return from_bullet(bodies_[id].getWorldTransform()); }

 private:
  void add(const Body& settings) {
    btBoxShape& shape = shapes_.emplace_back(to_bullet(std::get<Box>(settings.shape).size / 2));
    shape.setMargin(0.004);
    const double mass = settings.type == BodyType::dynamic ? settings.mass : 0;
    btVector3 inertia(0, 0, 0);
    shape.calculateLocalInertia(mass, inertia);
    btRigidBody& body = bodies_.emplace_back(mass, nullptr, &shape, inertia);
    body.setCenterOfMassTransform(to_bullet(settings.start()));
    body.setFriction(settings.friction);
    body.setSleepingThresholds(0.1, radians(8));
    world_.addRigidBody(&body);
  }

  /// For a script of two steps: grab, and walk.
  void pull(const Player& player, double time) {
    const EntityId held = std::get<action::Grab>(player.script.at(0).action).body.id();
    const auto [x, z] = std::get<action::Walk>(player.script.at(1).action).velocity;
    const Vec3 hand = player.position + Vec3{x * time, player.eye_height, z * time - player.hold_distance} +
                      player.hold_offset;
    const ForceSpringSettings& spring = player.carry.force_spring;
    btRigidBody& body = bodies_[held];
    const Vec3 velocity = from_bullet(body.getLinearVelocity());
    const Vec3 force = (hand - from_bullet(body.getCenterOfMassPosition())) * spring.spring_constant.value() -
                       velocity * spring.damping_constant.value();
    const double damping = scenario_.bodies[held].carryable->carry_damping;
    body.activate();
    body.setLinearVelocity(to_bullet(velocity * (1 - damping * scenario_.world.dt())));
    body.applyCentralForce(to_bullet(capped(force, spring.max_strength * 9.8)));
  }

  const Scenario& scenario_;
  std::deque<btBoxShape> shapes_;
  std::deque<btRigidBody> bodies_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

void time_bare_run(benchmark::State& state, const Scenario& scenario) {
  while (state.KeepRunning()) BareRun(scenario).run();
}

bool ends_like_carrysim(const Scenario& scenario) {
  constexpr double tolerance = 1e-6;  // m.
  BareRun bare(scenario);
  bare.run();
  const Scene scene(scenario);
  Simulation simulation(scene);
  while (!simulation.finished()) simulation.step();

  double farthest = 0;
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    for (const Vec3& corner : box_corners(scene[id].solid.bounds().half()))
      farthest =
          std::max(farthest, length(bare.pose(id) * corner - simulation.frame().states[id].pose * corner));
  }
  fmt::print("{}: bare Bullet ends within {:.1g} m of carrysim\n", scenario.name, farthest);
  return farthest < tolerance;
}

}  // namespace
}  // namespace carrysim

int main(int argc, char** argv) try {
  using namespace carrysim;
  benchmark::Initialize(&argc, argv);
  const bool verifies = argc > 1 && std::string_view(argv[1]) == "--verify";
  bool all_agree = true;
  for (int i = verifies ? 2 : 1; i < argc; ++i) {
    const Scenario scenario = load_scenario(argv[i]);
    if (verifies) {
      all_agree &= ends_like_carrysim(scenario);
    } else {
      benchmark::RegisterBenchmark(("bullet/" + scenario.name).c_str(), time_bare_run, scenario);
    }
  }
  if (!verifies) benchmark::RunSpecifiedBenchmarks();
  return all_agree ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
