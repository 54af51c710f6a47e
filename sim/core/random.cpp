#include "core/random.hpp"

namespace carrysim {

std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

Random::Random(std::uint64_t seed, std::string_view stream) : state_(seed) {
  state_ = next() ^ stable_hash(stream);
}

std::uint64_t Random::next() {
  std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
  z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
  return z ^ (z >> 31U);
}

double Random::uniform(double low, double high) {
  return low + (high - low) * (static_cast<double>(next() >> 11U) * 0x1p-53);
}

std::size_t Random::index(std::size_t count) { return next() % count; }

Vec3 Random::in_ball() {
  while (true) {
    const Vec3 v{uniform(-1, 1), uniform(-1, 1), uniform(-1, 1)};
    if (dot(v, v) <= 1) return v;
  }
}

Vec3 Random::in_disc() {
  while (true) {
    const Vec3 v{uniform(-1, 1), 0, uniform(-1, 1)};
    if (dot(v, v) <= 1) return v;
  }
}

Vec3 Random::direction() {
  while (true) {
    const Vec3 v = in_ball();
    if (dot(v, v) > 1e-6) return normalized(v);
  }
}

}  // namespace carrysim
