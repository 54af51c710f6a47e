#include "physics/solid.hpp"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include "core/overloaded.hpp"
#include "physics/convert.hpp"
#include "scenario/mesh/imported.hpp"

namespace carrysim {
namespace {

constexpr std::size_t most_unindexed = 16;

btDbvtVolume volume_of(const Aabb& box) {
  return btDbvtVolume::FromMM(to_bullet(box.low), to_bullet(box.high));
}

void keep_earlier(std::optional<Hit>& first, const std::optional<Hit>& hit) {
  if (hit && (!first || hit->fraction < first->fraction)) first = hit;
}

/// False only if the line through a ray passes well clear of `box`.
bool may_pierce(Vec3 from, Vec3 motion, const Aabb& box) {
  const Vec3 half = grown(box, 1e-4).half();
  const Vec3 along = abs(motion);
  const Vec3 miss = abs(cross(motion, box.center() - from));
  return miss.x <= half.y * along.z + half.z * along.y && miss.y <= half.z * along.x + half.x * along.z &&
         miss.z <= half.x * along.y + half.y * along.x;
}

/// Points of a core among which is the farthest from any point or axis. For a cylinder, nearly so.
std::vector<Vec3> outline(const Convex& convex) {
  if (convex.core == Convex::Core::points) return convex.points;
  const Vec3 h = convex.half;
  std::vector<Vec3> points;
  for (const Vec3& corner : box_corners(h)) {
    if (convex.core == Convex::Core::box) {
      points.push_back(corner);
    } else {
      points.insert(points.end(), {{corner.x, corner.y, 0}, {0, corner.y, corner.z}, convex.support(corner)});
    }
  }
  return points;
}

}  // namespace

Solid::Solid(const Shape& shape) : bounds_(bounds_of(shape)) {
  if (const auto* mesh = std::get_if<Mesh>(&shape); mesh != nullptr && mesh->file.content) {
    *this = *mesh->file.content->prepared<Solid>();
    return;
  }
  storage_ = std::make_shared<std::vector<Piece>>();
  add(shape, {});
  pieces_ = *storage_;
  if (pieces_.size() <= most_unindexed) return;
  index_ = std::make_shared<btDbvt>();
  for (const Piece& piece : pieces_)
    index_->insert(volume_of(piece.bounds), nullptr)->dataAsInt = static_cast<int>(&piece - pieces_.data());
  index_->optimizeTopDown(8);
}

void Solid::add(const Shape& shape, const Pose& pose) {
  using Core = Convex::Core;
  const auto add_whole = [&](Convex convex) { add(std::move(convex), pose, bounds_of(shape)); };
  std::visit(
      Overloaded{
          [](std::monostate) {},
          [&](const Box& box) { add_whole({.half = box.size / 2}); },
          [&](const Sphere& sphere) { add_whole({.radius = sphere.radius}); },
          [&](const Capsule& c) { add_whole({.half = up * (c.height / 2 - c.radius), .radius = c.radius}); },
          [&](const Cylinder& c) {
            add_whole({Core::cylinder, {c.radius, c.height / 2, c.radius}});
          },
          [&](const Hull& hull) { add_whole({.core = Core::points, .points = hull.points}); },
          [&](const Compound& compound) {
            for (const Part& part : compound.parts) add(part.shape, pose * part.pose());
          },
          [&](const Mesh& mesh) {
            for (const auto& triangle : mesh.triangles) {
              Hull corners;
              for (const int i : triangle)
                corners.points.push_back(mesh.vertices[static_cast<std::size_t>(i)]);
              add(corners, pose);
            }
          },
      },
      shape);
}

void Solid::add(Convex convex, const Pose& pose, const Aabb& own_bounds) {
  for (const Vec3& local : outline(convex)) {
    const Vec3 point = pose * local;
    radius_ = std::max(radius_, length(point) + convex.radius);
    for (int axis = 0; axis < 3; ++axis) {
      levers_[axis] = std::max(levers_[axis], length(along_plane(point, unit_axis(axis))) + convex.radius);
    }
  }
  const Vec3 size = own_bounds.half() * 2;
  thickness_ = std::min({thickness_, size.x, size.y, size.z});
  storage_->push_back({std::move(convex), pose, transformed(own_bounds, pose)});
}

template <class Visit>
void Solid::for_each_piece(const Aabb& region, Visit visit) const {
  if (!index_) {
    for (const Piece& piece : pieces_) {
      if (overlap(piece.bounds, region)) visit(piece);
    }
    return;
  }
  struct Collector : btDbvt::ICollide {
    using ICollide::Process;
    void Process(const btDbvtNode* leaf) override {
      found.push_back(static_cast<std::size_t>(leaf->dataAsInt));
    }
    std::vector<std::size_t> found;
  } collector;
  index_->collideTV(index_->m_root, volume_of(region), collector);
  std::ranges::sort(collector.found);  // Ties between pieces must not depend on the shape of the tree.
  for (const std::size_t i : collector.found) visit(pieces_[i]);
}

template <class Visit>
void Solid::for_each_pair(const Pose& at, const Solid& other, const Pose& at_other, double range,
                          Visit visit) const {
  const auto measure = [&](const Piece& mine, const Piece& theirs) {
    visit(separation(mine.convex, at * mine.pose, theirs.convex, at_other * theirs.pose));
  };
  if (pieces_.size() == 1 && other.pieces_.size() == 1)
    return measure(pieces_.front(), other.pieces_.front());
  const Pose in_other = inverse(at_other) * at;
  for_each_piece(grown(transformed(other.bounds_, inverse(in_other)), range), [&](const Piece& mine) {
    other.for_each_piece(grown(transformed(mine.bounds, in_other), range),
                         [&](const Piece& theirs) { measure(mine, theirs); });
  });
}

double Solid::extent(Quat rotation, Vec3 direction) const {
  const Vec3 local = inverse(rotation) * direction;
  double most = empty() ? 0 : -infinity;
  for (const Piece& piece : pieces_) {
    const Vec3 farthest = piece.pose * piece.convex.support(inverse(piece.pose.rotation) * local);
    most = std::max(most, dot(farthest, local) + piece.convex.radius);
  }
  return most;
}

double Solid::separations(const Pose& at, const Solid& other, const Pose& at_other, double range,
                          std::vector<Separation>& found) const {
  // Pieces whose bounds are out of range go unmeasured, unless there is only the one pair.
  double least = range;
  if (pieces_.size() == 1 && other.pieces_.size() == 1) least = infinity;
  for_each_pair(at, other, at_other, range, [&](const Separation& gap) {
    least = std::min(least, gap.distance);
    if (gap.distance < range) found.push_back(gap);
  });
  return least;
}

Separation Solid::nearest(const Pose& at, const Solid& other, const Pose& at_other, double range) const {
  Separation best{range};
  for_each_pair(at, other, at_other, range, [&](const Separation& gap) {
    if (gap.distance < best.distance) best = gap;
  });
  return best;
}

std::optional<Hit> Solid::sweep(const Pose& at, Vec3 motion, const Solid& other, const Pose& at_other) const {
  const Pose to_other = inverse(at_other);
  std::optional<Hit> first;
  for (const Piece& mine : pieces_) {
    const Aabb path = swept(transformed(mine.bounds, to_other * at), to_other.rotation * motion);
    other.for_each_piece(grown(path, 1e-6), [&](const Piece& theirs) {
      keep_earlier(
          first, carrysim::sweep(mine.convex, at * mine.pose, motion, theirs.convex, at_other * theirs.pose));
    });
  }
  return first;
}

std::optional<Hit> Solid::raycast(const Pose& at, Vec3 from, Vec3 motion) const {
  const Pose to_local = inverse(at);
  const Vec3 start = to_local * from;
  const Vec3 end = to_local * (from + motion);
  std::optional<Hit> first;
  for_each_piece(grown(merged(merged(Aabb{}, start), end), 1e-6), [&](const Piece& piece) {
    if (index_ && !may_pierce(start, end - start, piece.bounds)) return;
    keep_earlier(first, carrysim::raycast(from, motion, piece.convex, at * piece.pose));
  });
  return first;
}

}  // namespace carrysim
