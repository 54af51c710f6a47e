/* Carries bodies in a game, and keeps them out of walls. C99 or C++; link carrysim::guarded.
 *
 * Meters, kilograms, seconds and radians, with any axis up. A pose is that of a body's center of mass.
 * Each tick, once the characters have moved:
 *
 *   guarded_pull(guard, &hand, dt);   for each hand that holds something
 *   guarded_before_step(guard, dt);
 *   ... step the physics by dt ...
 *   guarded_after_step(guard);
 *
 * The library allocates nothing and has no globals. Use one guard for each physics world, on one thread at a
 * time.
 */
#ifndef CARRYSIM_GUARDED_H
#define CARRYSIM_GUARDED_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct guarded_vec3 {
  double x, y, z;
} guarded_vec3;

/* Of unit length. No rotation is {0, 0, 0, 1}. */
typedef struct guarded_quat {
  double x, y, z, w;
} guarded_quat;

typedef struct guarded_pose {
  guarded_vec3 position;
  guarded_quat rotation;
} guarded_pose;

/* Your name for a body. 0 is nobody. Ties are broken by id, so addresses would cost you determinism. */
typedef uint64_t guarded_id;

/* What it asks of your engine */

enum {
  GUARDED_GONE,     /* No longer in the world. */
  GUARDED_LEVEL,    /* Static, kinematic or frozen. */
  GUARDED_PROP,     /* Moved by the physics. */
  GUARDED_CHARACTER /* Moved by a controller, before the step. */
};

typedef struct guarded_body {
  int32_t kind;
  guarded_pose pose;
  /* Of a kinematic body: during the coming step. Of a character: its own walk, just made. */
  guarded_vec3 velocity;
  guarded_vec3 angular_velocity;
  guarded_vec3 bounds_min; /* Of its shape, in the frame of `pose`. */
  guarded_vec3 bounds_max;
  double radius; /* To its farthest point. If 0, the bounds' farthest corner is taken. */

  /* Of a prop. */
  int32_t asleep;
  double thickness; /* The least width of any convex piece. If 0, that of the bounds is taken. */
  double mass;
  guarded_vec3 inertia;        /* The principal moments, in kg m^2. */
  guarded_quat principal_axes; /* From those axes to the frame of `pose`. */
  guarded_vec3 gravity;        /* As it acts on this body, in m/s^2. */

  /* Of a character. */
  guarded_id ground;
} guarded_body;

/* A query hands over its results one at a time, in any order. */
typedef struct guarded_bodies guarded_bodies;
typedef struct guarded_contacts guarded_contacts;
void guarded_add_body(guarded_bodies* found, guarded_id body);
/* `point` is on the other body, and `normal` points out of that. `distance` is negative in an overlap. */
void guarded_add_contact(guarded_contacts* found, guarded_vec3 point, guarded_vec3 normal, double distance);

typedef struct guarded_engine {
  void* user; /* Passed to each function. */

  /* `body` comes zeroed. */
  void (*read)(void* user, guarded_id id, guarded_body* body);
  /* The others that `id` collides with, of those whose bounds meet a box. */
  void (*find_near)(void* user, guarded_id id, guarded_vec3 min, guarded_vec3 max, guarded_bodies* found);
  /* The closest or deepest point of each pair of convex pieces or triangles within `range`, were the two
   * bodies at these poses. Triangles count from both sides. */
  void (*find_contacts)(void* user, guarded_id id, guarded_pose at, guarded_id other, guarded_pose other_at,
                        double range, guarded_contacts* found);
  /* The other end of each of its joints, or 0 for the world. May be NULL if there are none. */
  void (*find_jointed)(void* user, guarded_id id, guarded_bodies* found);

  /* These are only done to props, and must wake them. */
  void (*set_pose)(void* user, guarded_id id, guarded_pose pose);
  void (*set_velocity)(void* user, guarded_id id, guarded_vec3 linear, guarded_vec3 angular);
  /* At the center of mass, for the whole of the coming step. */
  void (*add_force)(void* user, guarded_id id, guarded_vec3 force, guarded_vec3 torque);
  /* Multiplies mass and inertia by a power of two. It is undone after the step. */
  void (*scale_mass)(void* user, guarded_id id, double factor);
} guarded_engine;

/* A hand */

typedef struct guarded_settings {
  double follow_strength;  /* Speed per meter from the hold point, in 1/s. */
  double max_follow_speed; /* m/s. */
  double turn_strength;    /* 1/s. */
  double max_turn_speed;   /* rad/s. */
  double strength;         /* The most weight that it lifts, in N. A heavier load is dragged. */
  double heft; /* 0 makes any load feel weightless. At 1, a full one lags, sags and is slow to turn. */
  double max_hold_distance; /* From the hold point. */
  double snag_distance; /* How far beyond the hand's reach a blocked body may be left, for half a second. */
} guarded_settings;

guarded_settings guarded_default_settings(void);

enum {
  GUARDED_FREE,       /* The body turns as contacts make it. */
  GUARDED_KEEP,       /* It is turned to `rotation`, which is fixed in the world, */
  GUARDED_FOLLOW_VIEW /* or which turns with the carrier, and so with the deck that they stand on. */
};

/* Zero it at each grab, and fill in the first part for each tick. */
typedef struct guarded_hand guarded_hand;
struct guarded_hand {
  guarded_id body;
  guarded_settings settings;
  guarded_vec3 eye;
  guarded_vec3 hold_point; /* Where the grip should be. */
  guarded_vec3 grip;       /* In the frame of the body's pose. */
  int32_t orientation;
  guarded_quat rotation;
  guarded_id ground; /* What the carrier stands on, or last stood on. */
  int32_t grounded;

  /* Set by guarded_before_step(). */
  guarded_vec3 velocity; /* That the body was given, or that it is dragged toward. */
  int32_t blocked;

  /* The library's. */
  struct {
    guarded_hand* next;
    guarded_vec3 linear, angular;
    guarded_pose resting;
    double burden, snagged_time;
    int32_t has_pulled, is_still;
  } own;
};

/* The guard */

typedef struct guarded_guard guarded_guard;

/* `capacity` is how many bodies it can have in view at once: those in hand or in flight, all that these stir
 * up, and their neighbors. Give it guarded_size() bytes, aligned as by malloc. They must not move, and need
 * no cleanup. */
size_t guarded_size(uint32_t capacity);
guarded_guard* guarded_create(void* memory, uint32_t capacity, const guarded_engine* engine);

enum { GUARDED_HOLDING, GUARDED_TOO_FAR, GUARDED_SNAGGED, GUARDED_STOOD_ON, GUARDED_LOST };

/* Returns GUARDED_HOLDING, or why the carrier must let go. Several hands may pull one body. Each must stay
 * where it is until guarded_before_step(). To drop or throw, stop pulling, and set any velocity. */
int32_t guarded_pull(guarded_guard* guard, guarded_hand* hand, double dt);

/* Keeps a prop out of walls until it next falls asleep. A pull does this too. */
void guarded_watch(guarded_guard* guard, guarded_id body);

void guarded_before_step(guarded_guard* guard, double dt);

/* Returns 0 if the capacity was too small for this tick. A held body may then stop, and others go unguarded.
 */
int32_t guarded_after_step(guarded_guard* guard);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
