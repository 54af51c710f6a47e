/* The interface between carrysim and a carry model of your own. C99 or C++; a plugin links to nothing.
 *
 * Meters, kilograms, seconds and radians, in a right-handed world with Y up.
 *
 * A plugin keeps working with every later carrysim. A new version may add constants, and fields at the end of
 * a struct, where zero keeps the old behavior. It changes nothing else, and never the structs that are passed
 * by value or in arrays. carrysim knows from a plugin's version how long the plugin's own structs are.
 */
#ifndef CARRYSIM_PLUGIN_H
#define CARRYSIM_PLUGIN_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CARRYSIM_PLUGIN_VERSION 3

/* An id that stands for nobody. */
#define CARRYSIM_NO_BODY UINT32_MAX

/* Passed by value */

typedef struct carrysim_vec3 {
  double x, y, z;
} carrysim_vec3;

/* Of unit length. No rotation is {0, 0, 0, 1}. */
typedef struct carrysim_quat {
  double x, y, z, w;
} carrysim_quat;

typedef struct carrysim_pose {
  carrysim_vec3 position;
  carrysim_quat rotation;
} carrysim_pose;

enum { CARRYSIM_HELD_SHAPE, CARRYSIM_SPHERE, CARRYSIM_BOX, CARRYSIM_CAPSULE };

/* What to sweep. All zeros is the held body's own shape. */
typedef struct carrysim_shape {
  int32_t kind;
  carrysim_vec3 size; /* A box's full sizes. */
  double radius;      /* Of a sphere or a capsule. */
  double height;      /* Of a capsule, along its Y, with both caps. */
} carrysim_shape;

/* What a model sees. All of it is carrysim's, and lasts until the call returns. */

enum { CARRYSIM_DYNAMIC, CARRYSIM_STATIC, CARRYSIM_KINEMATIC, CARRYSIM_PLAYER };

typedef struct carrysim_body {
  const char* name;
  uint32_t id; /* The same for the whole run, and so what to keep from tick to tick. */
  int32_t type;
  carrysim_pose pose; /* Of the center of mass. For a player, the feet and the yaw. */
  carrysim_vec3 velocity;
  carrysim_vec3 angular_velocity;
  double mass;              /* 0 for a static or kinematic body. */
  carrysim_vec3 inertia;    /* About its own axes, in kg m^2. 0 unless it is dynamic. */
  carrysim_vec3 bounds_min; /* Of its shape, in its own frame. */
  carrysim_vec3 bounds_max;
  uint32_t carriers; /* How many players hold it. */

  uint32_t first_carrier;
  int32_t loose; /* Dynamic, present, and neither frozen nor placed by a model. */
  int32_t asleep;
  int32_t warped;          /* It was teleported in this tick. */
  carrysim_vec3 world_min; /* Its bounds as it stands. */
  carrysim_vec3 world_max;

  int32_t shape;                /* CARRYSIM_SPHERE, CARRYSIM_BOX, CARRYSIM_CAPSULE, or 0 for any other. */
  double radius;                /* From the center of mass to the farthest point. */
  double thickness;             /* The least width of any convex piece. */
  carrysim_vec3 center_of_mass; /* From the origin that the scenario states. */
  carrysim_quat principal_axes; /* From those to its own. */
  carrysim_vec3 principal_inertia;
  double gravity_scale;
  /* As the scenario has them, in 1/s. The ambient ones are added to the others. */
  double carry_damping, angular_damping, ambient_damping, ambient_angular_damping;

  /* Of a player. */
  uint32_t ground;
  uint32_t holding;
  int32_t blocked;
} carrysim_body;

typedef struct carrysim_hit {
  const carrysim_body* body;
  carrysim_vec3 point;
  carrysim_vec3 normal; /* Out of `body`. */
  double fraction;      /* Of the motion, from 0 to 1. */
} carrysim_hit;

typedef struct carrysim_contact {
  const carrysim_body* body; /* What the held body touches. */
  carrysim_vec3 point;       /* On `body`. */
  carrysim_vec3 normal;      /* Out of `body`. */
  double distance;           /* Under 0.01. Negative in overlap. */
} carrysim_contact;

/* A contact that pushed during the last physics step. */
typedef struct carrysim_touch {
  const carrysim_body* body; /* The other. */
  carrysim_vec3 point;
  carrysim_vec3 normal; /* Out of `body`. */
  double impulse;       /* Along the normal, in N s. */
} carrysim_touch;

/* All bodies and players, by id. A function that finds several things returns how many, and points `found` at
 * them. They last until it is called again. */
/* These give the same bits on every CPU and system, which those of <math.h> do not. */
typedef struct carrysim_math {
  double (*sin)(double x);
  double (*cos)(double x);
  double (*tan)(double x);
  double (*asin)(double x);
  double (*acos)(double x);
  double (*atan2)(double y, double x);
  double (*pow)(double x, double y);
} carrysim_math;

typedef struct carrysim_world carrysim_world;
struct carrysim_world {
  int64_t tick;
  double tick_rate;
  carrysim_vec3 gravity;
  uint32_t first_player; /* Bodies have the ids below this, */
  uint32_t count;        /* and players the rest below this. */

  /* Always the same struct for one id, brought up to date by this call. */
  const carrysim_body* (*body)(const carrysim_world* world, uint32_t id);
  int32_t (*can_collide)(const carrysim_world* world, uint32_t a, uint32_t b);
  /* Those whose bounds meet a box, and those that joints tie to a body. Both in id order. */
  size_t (*bodies_in)(const carrysim_world* world, carrysim_vec3 min, carrysim_vec3 max,
                      const uint32_t** found);
  size_t (*jointed_to)(const carrysim_world* world, uint32_t id, const uint32_t** found);

  /* These meet what `caster` would, apart from its carriers. CARRYSIM_HELD_SHAPE is the caster's shape.
   * `turn` is axis times angle, about the shape's center. An overlap is what lies within `range`. */
  const carrysim_hit* (*raycast)(const carrysim_world* world, uint32_t caster, carrysim_vec3 from,
                                 carrysim_vec3 motion);
  const carrysim_hit* (*sweep)(const carrysim_world* world, uint32_t caster, carrysim_shape shape,
                               carrysim_pose from, carrysim_vec3 motion, carrysim_vec3 turn);
  size_t (*overlap)(const carrysim_world* world, uint32_t caster, carrysim_shape shape, carrysim_pose at,
                    double range, const carrysim_contact** found);

  /* Between two bodies, were they at these poses: the nearest pair of convex pieces, or a distance of
   * `range`. */
  carrysim_contact (*nearest)(const carrysim_world* world, uint32_t a, carrysim_pose at_a, uint32_t b,
                              carrysim_pose at_b, double range);
  /* Every such pair within `range`. The other queries are exact. This one is the physics engine's own, with
   * its errors, as a game has it. */
  size_t (*gaps)(const carrysim_world* world, uint32_t a, carrysim_pose at_a, uint32_t b, carrysim_pose at_b,
                 double range, const carrysim_contact** found);

  /* How far a body reaches from its center along a unit `direction`, were it turned so. */
  double (*extent)(const carrysim_world* world, uint32_t id, carrysim_quat rotation, carrysim_vec3 direction);
  /* The mass that an impulse along a unit `direction` at `point` meets. Infinite unless the body is dynamic.
   */
  double (*mass_at)(const carrysim_world* world, uint32_t id, carrysim_vec3 point, carrysim_vec3 direction);

  /* These act at once, at the center of mass, and only on a loose body. A force lasts for the next tick. */
  void (*apply_impulse)(const carrysim_world* world, uint32_t id, carrysim_vec3 linear,
                        carrysim_vec3 angular);
  void (*apply_force)(const carrysim_world* world, uint32_t id, carrysim_vec3 force, carrysim_vec3 torque);
  void (*set_velocity)(const carrysim_world* world, uint32_t id, carrysim_vec3 linear, carrysim_vec3 angular);
  /* Of mass and inertia alike. The checks go by the scenario's mass, so scale it back after the step. */
  void (*scale_mass)(const carrysim_world* world, uint32_t id, double factor);
  /* Also for a body that is held by a pose. */
  void (*set_pose)(const carrysim_world* world, uint32_t id, carrysim_pose pose);

  /* For a model that answers CARRYSIM_NOTHING: what the trace is to say of a carrier's effort. */
  void (*report)(const carrysim_world* world, uint32_t player, carrysim_vec3 velocity, int32_t blocked);

  void* host; /* Private to carrysim. */

  const carrysim_math* math; /* Since version 3. */
};

enum { CARRYSIM_FREE, CARRYSIM_KEEP, CARRYSIM_FOLLOW_VIEW };

typedef struct carrysim_input carrysim_input;
struct carrysim_input {
  const double* settings; /* In the order declared. A boolean is 0 or 1, and a choice its index. */
  int64_t tick;           /* Steps since the run began. */
  int64_t held_ticks;     /* Steps since the grab: 0 on the first call. */
  double dt;
  carrysim_vec3 gravity;

  const carrysim_body* body; /* What is held. */
  const carrysim_body* carrier;
  carrysim_vec3 eye;
  carrysim_vec3 view; /* Where the carrier looks. Of unit length. */
  int32_t grounded;   /* Whether the carrier stands on something. */

  carrysim_vec3 hold_point;     /* Where the grip should be. */
  carrysim_vec3 grip;           /* The point of the body that is held, in the world. */
  carrysim_vec3 frame_velocity; /* Of the carrier's ground, with `damping_frame: carrier`. Else 0. */

  int32_t holds_rotation;        /* 0 with `orientation: free`, when the body's own rotation is wanted. */
  carrysim_quat wanted_rotation; /* In the world. */
  carrysim_vec3 turn_error;      /* Axis times angle, from the body's rotation to the wanted one. */

  /* The first thing on the way from `from` to `from + motion`, or NULL. Both meet what the held body would,
   * apart from its carriers. A ray misses a shape that it starts in. A sweep that starts in touch with
   * something is stopped only from going deeper. */
  const carrysim_hit* (*raycast)(const carrysim_input* input, carrysim_vec3 from, carrysim_vec3 motion);
  const carrysim_hit* (*sweep)(const carrysim_input* input, carrysim_shape shape, carrysim_pose from,
                               carrysim_vec3 motion);

  /* What the held body touches now, counted from 0, or NULL past the last. There is one contact, the deepest,
   * for each pair of convex pieces or triangles. */
  const carrysim_contact* (*contact)(const carrysim_input* input, size_t index);

  void* host; /* Private to carrysim. */

  const carrysim_world* world;
  void* run_state;           /* See `run_state_size`. */
  const void* user_data;     /* The model's. */
  carrysim_quat facing;      /* The yaw of the hand. */
  int32_t orientation;       /* The player's key. */
  uint32_t surface;          /* What the carrier stands on, or last stood on. */
  carrysim_vec3 joint_force; /* What CARRYSIM_JOINT did to the body in the last tick. */
  carrysim_vec3 joint_torque;

  /* One of the model's own settings, or one that it borrows. `auto` is NaN, and `off` infinite. */
  double (*setting)(const carrysim_input* input, const char* name);

  /* What pushed on the held body in the last tick. It takes the flag CARRYSIM_FEELS_TOUCHES. */
  size_t (*touches)(const carrysim_input* input, const carrysim_touch** found);

  /* These change the held body until its last carrier lets go. Mass scales the inertia with it. Damping is in
   * 1/s. Each list of layers ends with NULL, and one that is NULL itself stays as it is. */
  void (*set_mass)(const carrysim_input* input, double mass);
  void (*set_gravity_scale)(const carrysim_input* input, double scale);
  void (*set_damping)(const carrysim_input* input, double linear, double angular);
  void (*set_layers)(const carrysim_input* input, const char* const* layers,
                     const char* const* collides_with);
};

/* What a model answers. It starts as all zeros: set `kind`, and the fields that go with it. */

enum {
  CARRYSIM_FORCE = 1, /* The body stays dynamic, and feels gravity and damping. */
  CARRYSIM_VELOCITY,  /* The body has this velocity after the step, unless it meets something. */
  CARRYSIM_POSE,      /* The body is put here, and nothing stops it. */
  CARRYSIM_RELEASE,   /* The carrier lets go. */
  CARRYSIM_FAIL,      /* The run stops, and fails with `message`. */
  CARRYSIM_JOINT,     /* The engine ties the body to the hand. It stays dynamic, as under a force. */
  CARRYSIM_NOTHING    /* The body is loose, and the model acts on it through `world`. */
};

/* Why a hold ends. A model may give any of the first five. */
enum {
  CARRYSIM_BY_MODEL,
  CARRYSIM_TOO_FAR,
  CARRYSIM_SNAGGED,
  CARRYSIM_STOOD_ON,
  CARRYSIM_OVERLOAD,
  CARRYSIM_DROPPED,
  CARRYSIM_THROWN,
  CARRYSIM_LOST /* The leash broke, or the body or the player is gone. */
};

typedef struct carrysim_answer {
  int32_t kind;
  carrysim_vec3 force; /* At the grip, for the whole tick. */
  carrysim_vec3 torque;
  carrysim_vec3 velocity;
  carrysim_vec3 angular_velocity;
  carrysim_pose pose;
  int32_t blocked;     /* The model's own opinion, for the trace and its `blocked` events. */
  const char* message; /* Must outlast the call: a literal, or a part of the state. */

  int32_t reason;      /* Of a release. */
  carrysim_vec3 shift; /* With a velocity: moves the body first. */

  /* A joint's target starts the tick at `pose`, with the grip's position, and moves on at `velocity` and
   * `angular_velocity`. An infinite stiffness is rigid. With no angular stiffness or damping, the body turns
   * freely. A limit of 0 is none. */
  double stiffness, damping;                 /* N/m and N s/m. */
  double angular_stiffness, angular_damping; /* The same in N m and radians. */
  double max_force, max_torque;
} carrysim_answer;

typedef struct carrysim_release {
  int32_t reason;
  double throw_speed; /* The script's. */
  /* What the body is about to leave with. Change them to set the throw. Ignored while others hold it. */
  carrysim_vec3 velocity;
  carrysim_vec3 angular_velocity;
} carrysim_release;

/* What a plugin declares */

/* A limit is a number, or `off`, which is infinite. */
enum { CARRYSIM_NUMBER, CARRYSIM_INTEGER, CARRYSIM_BOOLEAN, CARRYSIM_CHOICE, CARRYSIM_LIMIT };

/* A key under a player's `carry`. Names are letters, digits and underscores. */
typedef struct carrysim_setting {
  const char* name;
  const char* description; /* May be NULL. */
  double default_value;
  double min, max; /* Both 0 for any number; so "0 or more" needs a max, which may be infinite. */
  int32_t type;
  const char* const* choices; /* The words of a choice, and then NULL. */
} carrysim_setting;

enum {
  /* Several players may hold one body, and while they do, the model answers with no pose. Without this flag a
   * carrier holds a body alone, and the grab stops the body. */
  CARRYSIM_SHARES_LOAD = 1,
  /* The player's leash is on unless the scenario says otherwise. */
  CARRYSIM_LEASHED = 2,
  /* The held body has its `carry_damping` even where the scenario leaves that out. */
  CARRYSIM_DAMPED = 4,
  /* See `touches`. */
  CARRYSIM_FEELS_TOUCHES = 8,
  /* `update: frame` is refused. */
  CARRYSIM_NEEDS_TICKS = 16,
  /* It always works relative to the carrier's ground, so `damping_frame: world` gets a warning. */
  CARRYSIM_RIDES_SURFACE = 32,
  /* A carrier who passes through the held body passes through its limbs too, unless it is jointed to the
     level. */
  CARRYSIM_HOLDS_LIMBS = 64
};

/* The stages of a run. The middle three come in every tick, whether or not anything is held. */
enum {
  CARRYSIM_BEGIN_RUN,
  CARRYSIM_BEFORE_STEP, /* Every answer has been applied. */
  CARRYSIM_AFTER_STEP,
  CARRYSIM_END_TICK, /* The players have come to rest. */
  CARRYSIM_END_RUN   /* Free what the run's state owns. */
};

typedef struct carrysim_model {
  const char* name; /* What a scenario gives as `model`. */
  uint32_t flags;
  const carrysim_setting* settings;
  size_t setting_count;

  /* Each grab gets this many bytes of its own, zeroed and aligned as by malloc. */
  size_t state_size;

  /* Called on each tick of a grab, before the physics step. Runs go on side by side in several threads, and
   * must repeat exactly: so use only the arguments, and no mutable global, clock or rand(). */
  void (*drive)(const carrysim_input* input, void* state, carrysim_answer* answer);

  /* May be NULL. Called once after a grab's last call, however it ends, to free what the state owns. */
  void (*cleanup)(void* state);

  /* All that follows may be left out. */

  const char* const* borrowed_settings; /* Keys of the built-in models that it reads too, and then NULL. */
  double max_release_speed;             /* The default of that key. 0 is off. */
  const void* user_data;

  void (*grab)(const carrysim_input* input, void* state);
  /* Before the carrier moves. It may change the velocity at which they want to walk. */
  void (*walk)(const carrysim_input* input, void* state, carrysim_vec3* velocity);
  void (*after_step)(const carrysim_input* input, void* state);
  /* In each drawn frame, of length `dt`, if the scenario has a `frame_rate`. */
  void (*frame)(const carrysim_input* input, void* state);
  /* The carrier has been teleported with the body. `change` takes old places to new ones. */
  void (*warp)(const carrysim_input* input, void* state, carrysim_pose change);
  void (*release)(const carrysim_input* input, void* state, carrysim_release* release);

  /* For what outlasts a grab, or joins several: each run that uses the model gets these bytes, zeroed. */
  size_t run_state_size;
  void (*run_stage)(const carrysim_world* world, void* run_state, int32_t stage);
} carrysim_model;

typedef struct carrysim_plugin {
  uint32_t version;                    /* CARRYSIM_PLUGIN_VERSION. */
  const carrysim_model* const* models; /* And then NULL. */
} carrysim_plugin;

#ifdef _WIN32
#define CARRYSIM_PLUGIN_EXPORT __declspec(dllexport)
#else
#define CARRYSIM_PLUGIN_EXPORT __attribute__((visibility("default")))
#endif

/* The one symbol that a plugin exports. What it returns must stay valid. */
CARRYSIM_PLUGIN_EXPORT const carrysim_plugin* carrysim_plugin_entry(void);

/* Defines it: CARRYSIM_PLUGIN(&one_model, &another) */
#define CARRYSIM_PLUGIN(...)                                                                  \
  const carrysim_plugin* carrysim_plugin_entry(void) {                                        \
    static const carrysim_model* const carrysim_models[] = {__VA_ARGS__, NULL};               \
    static const carrysim_plugin carrysim_entry = {CARRYSIM_PLUGIN_VERSION, carrysim_models}; \
    return &carrysim_entry;                                                                   \
  }

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
