// The baselines: a scene of boxes, and at most one hand with a force spring, with nothing checked or
// recorded. The scenario is loaded before the clock starts. "bare" does the same physics as carrysim on the
// scene's engine, contacts and all. "stock" is Bullet as it comes.
//
//   bench_bullet SCENE...            times each scene
//   bench_bullet --verify SCENE...   fails unless "bare" ends where carrysim's own run does

#include <benchmark/benchmark.h>
#include <btBulletDynamicsCommon.h>
#include <fmt/core.h>

#include <deque>

#include "dynamics/engine.hpp"
#include "geometry/bullet_math.hpp"
#include "load/load.hpp"
#include "simulation/simulation.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {
namespace {

btDefaultCollisionConstructionInfo small_pools(const Scenario& scenario) {
  btDefaultCollisionConstructionInfo info;
  info.m_defaultMaxPersistentManifoldPoolSize = 8 + 4 * static_cast<int>(scenario.bodies.size());
  info.m_defaultMaxCollisionAlgorithmPoolSize = info.m_defaultMaxPersistentManifoldPoolSize;
  return info;
}

// For a script of two steps: grab, and walk.

EntityId held_by(const Player& player) {
  return std::get<action::Grab>(player.script.at(0).action).body.id();
}

struct Pull {
  Vec3 force;
  Vec3 damped_velocity;
};

Pull pull_of(const Scenario& scenario, const Player& player, double time, Vec3 position, Vec3 velocity) {
  const auto [x, z] = std::get<action::Walk>(player.script.at(1).action).velocity;
  const Vec3 hand = player.position + Vec3{x * time, player.eye_height, z * time - player.hold_distance} +
                    player.hold_offset;
  const ForceSpringSettings& spring = player.carry.force_spring;
  const Vec3 force =
      (hand - position) * spring.spring_constant.value() - velocity * spring.damping_constant.value();
  const double damping =
      scenario.bodies[held_by(player)].carryable->carry_damping.value_or(usual_carry_damping);
  return {capped(force, spring.max_strength * 9.8), velocity * (1 - damping * scenario.world.dt())};
}

class BareRun {
 public:
  explicit BareRun(const Scene& scene)
      : scenario_(scene.scenario()),
        engine_(dynamics::engine_type(scene.world().engine)
                    .make({scene.size(), scene.world().gravity, scene.world().solver_iterations})) {
    for (EntityId id = 0; id < scene.first_player(); ++id) {
      const Body& body = *scene[id].body;
      engine_->add(id, {body.type,
                        body.shape,
                        scene[id].solid,
                        scene[id].mass,
                        scene[id].start(),
                        {.layers = 1, .meets = 1, .is_level = !scene[id].is_checked()},
                        body.friction,
                        body.restitution});
    }
  }

  void run() {
    const double dt = scenario_.world.dt();
    for (Tick tick = 0; tick < scenario_.last_tick(); ++tick) {
      for (const Player& player : scenario_.players) pull(player, static_cast<double>(tick + 1) * dt);
      for (EntityId id = 0; id < scenario_.bodies.size(); ++id) {
        if (engine_->is_asleep(id)) continue;
        const Motion motion = engine_->motion(id);
        engine_->set_velocity(id, motion.velocity,
                              motion.angular_velocity * (1 - scenario_.bodies[id].angular_damping * dt));
      }
      engine_->step(dt, {}, impacts_);
      engine_->clear_forces();
    }
  }

  Pose pose(EntityId id) const { return engine_->motion(id).pose; }

 private:
  void pull(const Player& player, double time) {
    const EntityId held = held_by(player);
    const Motion motion = engine_->motion(held);
    const Pull pull = pull_of(scenario_, player, time, motion.pose.position, motion.velocity);
    engine_->wake(held);
    engine_->set_velocity(held, pull.damped_velocity, motion.angular_velocity);
    engine_->add_force(held, pull.force, {});
  }

  const Scenario& scenario_;
  std::unique_ptr<Engine> engine_;
  std::vector<Impact> impacts_;
};

class StockRun {
 public:
  explicit StockRun(const Scenario& scenario) : scenario_(scenario), configuration_(small_pools(scenario)) {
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

  void pull(const Player& player, double time) {
    btRigidBody& body = bodies_[held_by(player)];
    const Pull pull = pull_of(scenario_, player, time, from_bullet(body.getCenterOfMassPosition()),
                              from_bullet(body.getLinearVelocity()));
    body.activate();
    body.setLinearVelocity(to_bullet(pull.damped_velocity));
    body.applyCentralForce(to_bullet(pull.force));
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
  const Scene scene(scenario);
  while (state.KeepRunning()) BareRun(scene).run();
}

void time_stock_run(benchmark::State& state, const Scenario& scenario) {
  while (state.KeepRunning()) StockRun(scenario).run();
}

bool ends_like_carrysim(const Scenario& scenario) {
  constexpr double tolerance = 1e-6;  // m.
  const Scene scene(scenario);
  BareRun bare(scene);
  bare.run();
  Simulation simulation(scene);
  while (!simulation.finished()) simulation.step();

  double farthest = 0;
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    for (const Vec3& corner : box_corners(scene[id].solid.bounds().half()))
      farthest =
          std::max(farthest, length(bare.pose(id) * corner - simulation.snapshot().states[id].pose * corner));
  }
  fmt::print("{}: the bare engine ends within {:.1g} m of carrysim\n", scenario.name, farthest);
  return farthest < tolerance;
}

}  // namespace
}  // namespace carrysim::test

int main(int argc, char** argv) try {
  using namespace carrysim;
  using namespace carrysim::test;
  benchmark::Initialize(&argc, argv);
  const bool verifies = argc > 1 && std::string_view(argv[1]) == "--verify";
  bool all_agree = true;
  for (int i = verifies ? 2 : 1; i < argc; ++i) {
    const Scenario scenario = load_scenario(argv[i]);
    if (verifies) {
      all_agree &= ends_like_carrysim(scenario);
    } else {
      benchmark::RegisterBenchmark(("bare/" + scenario.name).c_str(), time_bare_run, scenario);
      if (scenario.world.engine == EngineName::bullet)
        benchmark::RegisterBenchmark(("stock/" + scenario.name).c_str(), time_stock_run, scenario);
    }
  }
  if (!verifies) benchmark::RunSpecifiedBenchmarks();
  return all_agree ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
