/* The interface between carrysim and a carry model of your own. C99 or C++; a plugin links to nothing.
 *
 * Meters, kilograms, seconds and radians, in a right-handed world with Y up.
 *
 * A plugin keeps working with every later carrysim. A new version may add constants, and fields at the end of
 * a struct, where zero keeps the old behavior. It changes nothing else, and never the structs that are passed
 * by value. carrysim knows from a plugin's version how long the plugin's own structs are.
 */
#ifndef CARRYSIM_PLUGIN_H
#define CARRYSIM_PLUGIN_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CARRYSIM_PLUGIN_VERSION 1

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

/* What a model sees. All of it is carrysim's, and lasts until `drive` returns. */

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
};

/* What a model answers. It starts as all zeros: set `kind`, and the fields that go with it. */

enum {
  CARRYSIM_FORCE = 1, /* The body stays dynamic, and feels gravity and its `carry_damping`. */
  CARRYSIM_VELOCITY,  /* The body has this velocity after the step, unless it meets something. */
  CARRYSIM_POSE,      /* The body is put here, and nothing stops it. */
  CARRYSIM_RELEASE,   /* The carrier lets go. */
  CARRYSIM_FAIL       /* The run stops, and fails with `message`. */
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
} carrysim_answer;

/* What a plugin declares */

enum { CARRYSIM_NUMBER, CARRYSIM_INTEGER, CARRYSIM_BOOLEAN, CARRYSIM_CHOICE };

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
  /* Several players may hold one body, and while they do, the model answers with no velocity or pose. Without
   * this flag a carrier holds a body alone, and the grab stops the body. */
  CARRYSIM_SHARES_LOAD = 1,
  /* The player's leash is on unless the scenario says otherwise. */
  CARRYSIM_LEASHED = 2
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

  /* May be NULL. Called once after a grab's last `drive`, however it ends, to free what the state owns. */
  void (*cleanup)(void* state);
} carrysim_model;

typedef struct carrysim_plugin {
  uint32_t version;                    /* CARRYSIM_PLUGIN_VERSION. */
  const carrysim_model* const* models; /* And then NULL. */
} carrysim_plugin;

#ifdef __GNUC__
#define CARRYSIM_PLUGIN_EXPORT __attribute__((visibility("default")))
#else /* Lets a game on another system share the model's source. */
#define CARRYSIM_PLUGIN_EXPORT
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
