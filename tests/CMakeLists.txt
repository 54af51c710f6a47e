find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The program without the portable math, to show that the determinism test can fail.
add_executable(carrysim_system_math)
target_link_libraries(carrysim_system_math PRIVATE carrysim_cli)

# Every built-in model as a plugin. That it links shows that they need only plugin.h and arithmetic.
add_library(built_in_plugin MODULE carry/plugin/built_in_plugin.cpp ../sim/core/math.cpp ../sim/core/portable.cpp)
target_link_libraries(built_in_plugin PRIVATE carrysim_models dependency::sleef)
if(NOT CARRYSIM_SANITIZE)
  target_link_options(built_in_plugin PRIVATE LINKER:--no-undefined)
endif()

set(CARRYSIM_TEST_FOLDERS "" CACHE STRING "Build only the tests in these folders, such as carry;checks")
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
if(CARRYSIM_TEST_FOLDERS)
  list(JOIN CARRYSIM_TEST_FOLDERS "|" folders)
  list(FILTER test_sources INCLUDE REGEX "/tests/(${folders}|support)/")
endif()
if(NOT TARGET carrysim_jolt)
  list(FILTER test_sources EXCLUDE REGEX "/(jolt|engines)_test.cpp")
endif()
add_executable(carrysim_tests ${test_sources})
carrysim_unity_by_folder(carrysim_tests)
target_include_directories(carrysim_tests PRIVATE .)
target_link_libraries(carrysim_tests PRIVATE
  carrysim_api carrysim_explore carrysim_guarded carrysim_portable_math GTest::gmock_main dependency::json rapidcheck)
# The time goes into the library, so optimizing the tests would only slow the build.
target_compile_options(carrysim_tests PRIVATE -O0)
target_compile_definitions(carrysim_tests PRIVATE
  CARRYSIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  CARRYSIM_PROGRAM="$<TARGET_FILE:carrysim>"
  CARRYSIM_BUILT_IN_PLUGIN="$<TARGET_FILE:built_in_plugin>"
  CARRYSIM_SYSTEM_MATH_PROGRAM="$<TARGET_FILE:carrysim_system_math>")
add_dependencies(carrysim_tests carrysim carrysim_system_math built_in_plugin)

add_subdirectory(bench)
add_subdirectory(fuzz)

if(NOT CARRYSIM_TEST_FOLDERS OR "schema" IN_LIST CARRYSIM_TEST_FOLDERS)
  # Debian's own Python comes first, as it is the one that has Debian's modules.
  find_program(CARRYSIM_PYTHON python3 HINTS /usr/bin)
  add_test(NAME schema COMMAND ${CARRYSIM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema/schema_test.py)
  set_tests_properties(schema PROPERTIES TIMEOUT 300 ENVIRONMENT CARRYSIM_PROGRAM=$<TARGET_FILE:carrysim>)
endif()

# The closed forms of every mechanic and model, a second time.
string(JOIN ".*:" on_both_engines
  AutoGains AutoGrab BallJoint BlockedGate Carry/* CarrierProperty Ccd Cone ConeJoint Contacts Contacts/* Crouch Damage
  Damping Deck Drop ForceCapProperty ForceSpring Freezing Grab GrabReach GridSnap Grip Guarded GuardedLoad GuardedThrow
  HeldCollision Hinge Jiggle Joint JointFriction JointModel KinematicModel PluginHooks SharedVelocity KinematicAtRest Layers Leash LeashProperty Mover MoverProperty
  Orientation Portal Push Ragdoll RaySupport Raycast Riding Shapes Shove Sleep SpringRaycast Stepping Teleport
  Frames Latency ViewJitter WholeLibrary
  Thaw Throw Timeline VelocitySpring Weight
  Breaking ContactEvents Door EngineGaps FixedJoint GravityScale HandJoint Impact JointSpring Motor SetMass Slider Touches "")
add_test(NAME on_jolt COMMAND carrysim_tests --gtest_brief=1 --gtest_filter=${on_both_engines})
set_tests_properties(on_jolt PROPERTIES TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1;CARRYSIM_TEST_ENGINE=jolt")
if(CARRYSIM_SANITIZE OR NOT TARGET carrysim_jolt)
  set_tests_properties(on_jolt PROPERTIES DISABLED ON)
endif()

# A fixed seed makes property tests repeatable. Run the binary itself to try others.
if(NOT CARRYSIM_SANITIZE)
  gtest_discover_tests(carrysim_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
  return()
endif()

# Under the sanitizers a process is slow to start, so the tests run in a few shards. Those that only repeat the
# paths of others over many runs are left to the optimized build.
string(JOIN ":" many_runs OrdinaryProps.* DriftOfAPile.* *Gauntlet* Tuning.FindsTheEdge*
  Escapes.* Tuning.PrintsAFragment* Hunting.FindsTheRate* Hunting.DependsOnSeed* Merging.GivesExactlyTheUnshardedHunt
  RouteProperty.* PileClimbingControl.* Includes.* ExamplePlugin.GivesTheFrames* BuiltInModels.GiveTheSameBits*
  Determinism.*Cpu* GameProject.NoOutputFlagCostsAnyFile GodotScene.AFewSmallFiles* ViewJitter.IsTheWayOfATick*
  GameProject.NorDoesAnyWay* PluginProject.OfTheScenariosThatWereRunning* PluginProject.ACrashNames*
  PluginProject.APluginThatCannotBeLoaded* PluginProject.TheExampleIsSwept* Determinism.JobsAndNeighbors*
  Engines.JoltGivesTheSameBytes* MoverProperty.* Route.CrossesAVastFloor* Mass.AgreesWithRandomPoints*
  Merging.NamesTheShard* LongGolden.* WholeLibrary.* GoldenFormat.GivesTheVerdict* Hunting.ATimedHunt*
  AfterAGreenRun.TheTimeLimitCovers* Warnings.AKeyIsCalledIgnored* KinematicModel.KeepsAnyProp* Seams.EveryShapeGlides*
  Reference.EveryScenariosSettings* Latency.PutsTheHandBehind* Frames.AddUpTheirForces*)
# Recording a whole stack at each allocation is slow. Run the binary itself to see where memory came from.
set(environment RC_PARAMS=seed=1 ASAN_OPTIONS=malloc_context_size=2 GTEST_TOTAL_SHARDS=12)
foreach(shard RANGE 11)
  add_test(NAME shard_${shard} COMMAND carrysim_tests --gtest_brief=1 --gtest_filter=-${many_runs})
  set_tests_properties(shard_${shard} PROPERTIES TIMEOUT 600
    ENVIRONMENT "${environment};GTEST_SHARD_INDEX=${shard}")
endforeach()
