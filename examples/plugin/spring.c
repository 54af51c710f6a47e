/* A damped spring of limited strength. It does the arithmetic of the built-in force_spring in the same order,
 * and so gives the same frames to the last bit, with the same gains. It has no `auto`. */
#include <carrysim/plugin.h>
#include <math.h>

typedef carrysim_vec3 vec3;

static vec3 add(vec3 a, vec3 b) { return (vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static vec3 sub(vec3 a, vec3 b) { return (vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static vec3 mul(vec3 v, double s) { return (vec3){v.x * s, v.y * s, v.z * s}; }
static vec3 divide(vec3 v, double s) { return (vec3){v.x / s, v.y / s, v.z / s}; }
static vec3 scale(vec3 v, vec3 by) { return (vec3){v.x * by.x, v.y * by.y, v.z * by.z}; }
static double length(vec3 v) { return sqrt(v.x * v.x + v.y * v.y + v.z * v.z); }

static vec3 cross(vec3 a, vec3 b) {
  return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static vec3 capped(vec3 v, double limit) { return length(v) > limit ? mul(v, limit / length(v)) : v; }

static carrysim_quat inverse(carrysim_quat q) { return (carrysim_quat){-q.x, -q.y, -q.z, q.w}; }

static vec3 rotate(carrysim_quat q, vec3 v) {
  const vec3 axis = {q.x, q.y, q.z};
  const vec3 t = mul(cross(axis, v), 2);
  return add(add(v, mul(t, q.w)), cross(axis, t));
}

enum { SPRING, DAMPING, SLACK, STIFFENING, STRENGTH, BOOST, MAX_TORQUE, TURN_STRENGTH, TURN_SPEED, SETTINGS };

static const carrysim_setting settings[SETTINGS] = {
    [SPRING] = {"spring_constant", "In N/m.", .default_value = 800, .max = INFINITY},
    [DAMPING] = {"damping_constant", "In N s/m.", .default_value = 50, .max = INFINITY},
    [SLACK] = {"max_carry_distance", "Stiffer beyond this, in m.", .default_value = 3, .max = INFINITY},
    [STIFFENING] = {"max_distance_force_multiplier", "By this much.", .default_value = 3, .max = INFINITY},
    [STRENGTH] = {"max_strength", "What one carrier can lift, in kg.", .default_value = 40, .max = INFINITY},
    [BOOST] = {"max_force_multiplier", "Scales that strength.", .default_value = 1, .max = INFINITY},
    [MAX_TORQUE] = {"max_torque", "In N m.", .default_value = 60, .max = INFINITY},
    [TURN_STRENGTH] = {"turn_strength", "How fast it turns, in 1/s.", .default_value = 12, .max = INFINITY},
    [TURN_SPEED] = {"max_turn_speed", "In degrees per second.", .default_value = 720, .max = INFINITY},
};

static vec3 spring_force(const carrysim_input* in) {
  const double* set = in->settings;
  const vec3 offset = sub(in->hold_point, in->grip);
  const vec3 swing = cross(in->body->angular_velocity, sub(in->grip, in->body->pose.position));
  const vec3 velocity = sub(add(in->body->velocity, swing), in->frame_velocity);
  const double stiffness = set[SPRING] * (length(offset) > set[SLACK] ? set[STIFFENING] : 1);
  const vec3 force = sub(mul(offset, stiffness), mul(velocity, set[DAMPING]));
  return capped(force, set[STRENGTH] * 9.8 * set[BOOST]);
}

/* A critically damped spring on the angle, scaled by inertia so that it suits any body. */
static vec3 turning_torque(const carrysim_input* in) {
  const double* set = in->settings;
  const double radians_per_degree = 3.14159265358979323846 / 180;
  const double rate = fmin(set[TURN_STRENGTH], 0.5 / in->dt); /* Any stiffer is unstable. */
  const vec3 wanted_spin = capped(mul(in->turn_error, rate / 2), set[TURN_SPEED] * radians_per_degree);
  const vec3 acceleration = mul(sub(wanted_spin, in->body->angular_velocity), 2 * rate);
  const carrysim_quat rotation = in->body->pose.rotation;
  const vec3 torque = rotate(rotation, scale(rotate(inverse(rotation), acceleration), in->body->inertia));
  return capped(divide(torque, in->body->carriers), set[MAX_TORQUE]);
}

static void drive(const carrysim_input* in, void* state, carrysim_answer* answer) {
  (void)state; /* A spring remembers nothing. */
  answer->kind = CARRYSIM_FORCE;
  answer->force = spring_force(in);
  if (in->holds_rotation) answer->torque = turning_torque(in);
}

static const carrysim_model my_spring = {
    .name = "my_spring",
    .flags = CARRYSIM_SHARES_LOAD | CARRYSIM_LEASHED | CARRYSIM_DAMPED,
    .settings = settings,
    .setting_count = SETTINGS,
    .drive = drive,
};

CARRYSIM_PLUGIN(&my_spring)
