// A game on stock Bullet. Usage: bullet_game [unguarded] > run.csv

#include <deque>

#include "bullet_adapter.hpp"
#include "game.hpp"

int main(int argc, char** /*argv*/) {
  using bullet_adapter::in;
  std::deque<btBoxShape> shapes;
  std::deque<btRigidBody> bodies;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
  world.setGravity(in(guarded_vec3{0, -9.8, 0}));

  std::vector<guarded_id> ids;
  for (const Block& block : yard) {
    btBoxShape& shape = shapes.emplace_back(in(block.size) / 2);
    btVector3 inertia;
    shape.calculateLocalInertia(btScalar(block.mass), inertia);
    btRigidBody& body = bodies.emplace_back(btScalar(block.mass), nullptr, &shape, inertia);
    body.setCenterOfMassTransform(in(guarded_pose{block.position, {0, 0, 0, 1}}));
    world.addRigidBody(&body);
    ids.push_back(bullet_adapter::id_of(&body));
  }

  // With no substeps, Bullet takes one step of just this length.
  play(bullet_adapter::engine_for(world), ids, argc == 1, [&] { world.stepSimulation(btScalar(dt), 0); });
}
