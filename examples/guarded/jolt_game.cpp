// A game on stock Jolt. Usage: jolt_game [unguarded] > run.csv

#include "jolt_adapter.hpp"
//
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/RegisterTypes.h>

#include "game.hpp"

int main(int argc, char** /*argv*/) {
  using jolt_adapter::in;
  JPH::RegisterDefaultAllocator();
  JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();

  JPH::BroadPhaseLayerInterfaceTable trees(1, 1);
  trees.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
  JPH::ObjectLayerPairFilterTable layers(1);
  layers.EnableCollision(0, 0);
  const JPH::ObjectVsBroadPhaseLayerFilterTable tree_filter(trees, 1, layers, 1);
  JPH::PhysicsSystem system;
  system.Init(64, 0, 256, 256, trees, tree_filter, layers);
  system.SetGravity(in(guarded_vec3{0, -9.8, 0}));

  std::vector<guarded_id> ids;
  for (const Block& block : yard) {
    // The guard sees the rounded edges, and a player the sharp ones, so the two should be close.
    constexpr float convex_radius = 0.004F;
    JPH::BodyCreationSettings settings(
        new JPH::BoxShape(in(block.size) / 2, convex_radius), in(block.position), JPH::Quat::sIdentity(),
        block.mass > 0 ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static, 0);
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = float(block.mass);
    ids.push_back(jolt_adapter::id_of(
        system.GetBodyInterface().CreateAndAddBody(settings, JPH::EActivation::Activate)));
  }

  JPH::TempAllocatorMalloc scratch;
  JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
  play(jolt_adapter::engine_for(system), ids, argc == 1,
       [&] { system.Update(float(dt), 1, &scratch, &jobs); });
  JPH::UnregisterTypes();
  JPH::Factory::sInstance = nullptr;
}
