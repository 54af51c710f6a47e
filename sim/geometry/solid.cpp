#include "geometry/solid.hpp"

#include "core/overloaded.hpp"
#include "geometry/box_tree.hpp"
#include "geometry/flats.hpp"
#include "geometry/hull.hpp"
#include "geometry/triangle_bounds.hpp"
#include "scenario/imported.hpp"

namespace carrysim::geometry {
namespace {

constexpr std::size_t most_unindexed = 16;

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

/// That of a file's mesh. A level's floors are often cut into far more triangles than their shape needs.
struct MergedSolid : Solid {
  explicit MergedSolid(const Shape& mesh) : Solid(with_flats_merged(std::get<Mesh>(mesh))) {}
};

}  // namespace

Solid::Solid(const Shape& shape, Vec3 center) : bounds_(bounds_of(shape, {-center})) {
  if (const auto* mesh = std::get_if<Mesh>(&shape); mesh != nullptr && mesh->file.content) {
    const ImportedShape& content = *mesh->file.content;
    *this = *(mesh->smooth_seams == false ? content.prepared<Solid>() : content.prepared<MergedSolid>());
    return;
  }
  is_box_ = std::holds_alternative<Box>(shape) && center == Vec3{};
  storage_ = std::make_shared<std::vector<Piece>>();
  add(shape, {-center});
  pieces_ = *storage_;
  if (pieces_.size() <= most_unindexed) return;
  std::vector<Aabb> boxes;
  for (const Piece& piece : pieces_) boxes.push_back(piece.bounds);
  index_ = std::make_shared<const BoxTree>(boxes);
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
          [&](const Hull& hull) {
            Convex convex{.core = Core::points, .points = hull.points};
            if (!is_triangle(convex))
              convex.faces = std::make_shared<const std::vector<Face>>(hull_faces(hull.points));
            add_whole(std::move(convex));
          },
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
  if (convex.faces) {
    for (const Face& face : *convex.faces)
      thickness_ = std::min(thickness_, face.offset - dot(convex.support(-face.normal), face.normal));
  }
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
  for (const std::uint32_t i : index_->find(region)) visit(pieces_[i]);
}

/// True only if the two are at least `gap` apart. `a_to_b` is between the frames of their solids.
bool Solid::are_clear(const Piece& a, const Pose& a_to_b, const Piece& b, double gap) {
  if (!is_triangle(a.convex) && !is_triangle(b.convex)) return false;
  const Pose relative = inverse(b.pose) * a_to_b * a.pose;
  return is_triangle(b.convex) ? is_clear_of(b.convex, a.convex, relative, gap)
                               : is_clear_of(a.convex, b.convex, inverse(relative), gap);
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
    other.for_each_piece(grown(transformed(mine.bounds, in_other), range), [&](const Piece& theirs) {
      if (!are_clear(mine, in_other, theirs, range)) measure(mine, theirs);
    });
  });
}

void Solid::find_near_pieces(const Pose& at, Vec3 motion, const Solid& other, const Pose& at_other,
                             double range, std::vector<PiecePair>& found) const {
  found.clear();
  const Pose in_other = inverse(at_other) * at;
  const Vec3 way = inverse(at_other.rotation) * motion;
  for (const Piece& mine : pieces_) {
    other.for_each_piece(grown(swept(transformed(mine.bounds, in_other), way), range),
                         [&](const Piece& theirs) { found.emplace_back(&mine, &theirs); });
  }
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
  std::optional<Hit> first;
  for (const Piece& mine : pieces_) keep_earlier(first, other.first_hit_by(mine, at, motion, at_other));
  return first;
}

/// Of hits that tie, the one on the earlier piece counts.
std::optional<Hit> Solid::first_hit_by(const Piece& mover, const Pose& at_mover, Vec3 motion,
                                       const Pose& at) const {
  std::optional<Hit> first;
  const Piece* met = nullptr;
  const auto sweep_against = [&](const Piece& piece) {
    const std::optional<Hit> hit =
        geometry::sweep(mover.convex, at_mover * mover.pose, motion, piece.convex, at * piece.pose);
    if (!hit || (first && std::pair(first->fraction, met) < std::pair(hit->fraction, &piece))) return;
    first = hit;
    met = &piece;
  };

  // Triangles wait, and go by how soon each could be hit, since the first hit rules most of them out.
  const Pose start = inverse(at) * at_mover;
  const Vec3 way = inverse(at.rotation) * motion;
  std::vector<std::pair<double, const Piece*>> triangles;
  for_each_piece(grown(swept(transformed(mover.bounds, start), way), 1e-6), [&](const Piece& piece) {
    if (!is_triangle(piece.convex)) return sweep_against(piece);
    const Pose back = inverse(piece.pose);
    const double soonest =
        earliest_hit(piece.convex, mover.convex, back * start * mover.pose, back.rotation * way);
    if (soonest <= 1) triangles.emplace_back(soonest, &piece);
  });
  std::ranges::sort(triangles);
  for (const auto& [soonest, triangle] : triangles) {
    if (!first || soonest <= first->fraction) sweep_against(*triangle);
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
    keep_earlier(first, geometry::raycast(from, motion, piece.convex, at * piece.pose));
  });
  return first;
}

}  // namespace carrysim::geometry
