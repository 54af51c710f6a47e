// What the two games share: a yard, a player who mistreats a crate in it, and a recording of that.

#pragma once

#include <carrysim/guarded.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

inline constexpr double dt = 1.0 / 60;

struct Block {
  const char* name;
  guarded_vec3 size;
  guarded_vec3 position;
  double mass;  // 0 for the level.
};

inline constexpr std::array<Block, 5> yard{{{"floor", {20, 1, 20}, {0, -0.5, 0}, 0},
                                            {"pane", {12, 6, 0.01}, {0, 3, -3}, 0},
                                            {"post", {0.04, 6, 0.04}, {1.2, 3, -2.9}, 0},
                                            {"crate", {0.4, 0.2, 0.3}, {0, 1.5, -1.5}, 3},
                                            {"cup", {0.08, 0.08, 0.08}, {0.1, 1.64, -1.5}, 0.3}}};
inline constexpr std::size_t crate = 3;

/// Ann swings the crate about, rams it at the pane, scrapes it along into the post, and draws it back.
inline guarded_vec3 hold_point_at(double time) {
  if (time < 2) return {std::sin(time * 3.14), 1.5, -1.5};
  if (time < 3.5) return {std::max(0.0, time - 2.5) * 2, 1.5, -4.5};
  return {0, 1.5, -1.5};
}

/// Plays for six seconds, and prints the recording. `ids` are those of the yard's blocks. To show what goes
/// wrong without it, the guard can be left out.
template <class Step>
void play(const guarded_engine& engine, const std::vector<guarded_id>& ids, bool is_guarded, Step step) {
  constexpr uint32_t capacity = 256;
  std::vector<std::byte> memory(guarded_size(capacity));
  guarded_guard* const guard = guarded_create(memory.data(), capacity, &engine);

  const auto pose_of = [&](std::size_t block) {
    guarded_body body{};
    engine.read(engine.user, ids[block], &body);
    return body.pose;
  };
  guarded_hand hand{.body = ids[crate],
                    .settings = guarded_default_settings(),
                    .eye = {0, 1.5, 0},
                    .orientation = GUARDED_KEEP,
                    .rotation = pose_of(crate).rotation};
  bool is_holding = true;

  std::puts("# axes: right-handed\ntime,body,x,y,z,qx,qy,qz,qw,carrier");
  for (int tick = 0; tick <= 360; ++tick) {
    std::printf("%.6f,ann,0,0,0,0,0,0,1,\n", tick * dt);
    for (std::size_t block = crate; block < yard.size(); ++block) {
      const auto [p, q] = pose_of(block);
      std::printf("%.6f,%s,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%s\n", tick * dt, yard[block].name, p.x, p.y,
                  p.z, q.x, q.y, q.z, q.w, block == crate && is_holding ? "ann" : "");
    }

    hand.hold_point = hold_point_at(tick * dt);
    if (is_holding && tick == 270) {
      is_holding = false;
      engine.set_velocity(engine.user, hand.body, {0, 1, -35}, {6, 0, 3});
    }
    if (is_holding && is_guarded) is_holding = guarded_pull(guard, &hand, dt) == GUARDED_HOLDING;
    if (is_holding && !is_guarded) {
      const guarded_vec3 at = pose_of(crate).position;
      const guarded_vec3 to = hand.hold_point;
      engine.set_velocity(engine.user, hand.body,
                          {(to.x - at.x) * 12, (to.y - at.y) * 12, (to.z - at.z) * 12}, {});
    }

    guarded_before_step(guard, dt);
    step();
    guarded_after_step(guard);
  }
}
