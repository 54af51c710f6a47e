#include "geometry/hull.hpp"

#include <LinearMath/btConvexHullComputer.h>

#include <utility>

namespace carrysim::geometry {
namespace {

/// The normal of a triangle, times twice its area.
Vec3 area_of(const std::array<Vec3, 3>& corners) {
  return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// The convex polygon around points of one plane, counterclockwise about `normal`: Andrew's monotone chain.
std::vector<Vec3> polygon_around(std::vector<Vec3> points, Vec3 normal) {
  // A skew direction, along which the corners of a tidy model do not tie.
  const Vec3 across = cross(normal, std::abs(normal.x) < 0.7 ? Vec3{0.9, 0.31, 0.17} : Vec3{0.17, 0.9, 0.31});
  std::ranges::stable_sort(points, {}, [&](Vec3 point) { return dot(point, across); });
  std::vector<Vec3> polygon;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = polygon.size();
    for (const Vec3& point : points) {
      while (polygon.size() >= start + 2 &&
             dot(area_of({polygon[polygon.size() - 2], polygon.back(), point}), normal) <= 1e-14)
        polygon.pop_back();
      polygon.push_back(point);
    }
    polygon.pop_back();
    std::ranges::reverse(points);
  }
  return polygon;
}

}  // namespace

std::vector<std::array<Vec3, 3>> hull_triangles(const std::vector<Vec3>& points) {
  btConvexHullComputer computer;
  computer.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
  // The computer's own vertices are rounded to a grid.
  const auto vertex = [&](int i) {
    return points[static_cast<std::size_t>(computer.original_vertex_index[i])];
  };
  std::vector<std::array<Vec3, 3>> triangles;
  for (int face = 0; face < computer.faces.size(); ++face) {
    const btConvexHullComputer::Edge* edge = &computer.edges[computer.faces[face]];
    const int first = edge->getSourceVertex();
    for (edge = edge->getNextEdgeOfFace(); edge->getTargetVertex() != first; edge = edge->getNextEdgeOfFace())
      triangles.push_back({vertex(first), vertex(edge->getSourceVertex()), vertex(edge->getTargetVertex())});
  }
  return triangles;
}

std::vector<Face> hull_faces(const std::vector<Vec3>& points) {
  constexpr double flat = 5e-5;  // m.
  std::vector<std::array<Vec3, 3>> triangles = hull_triangles(points);
  // The largest triangle of a face has the truest normal.
  std::ranges::stable_sort(triangles, {}, [](const auto& corners) { return -length(area_of(corners)); });
  std::vector<Face> faces;
  for (const std::array<Vec3, 3>& triangle : triangles) {
    Face face{normalized(area_of(triangle)), -infinity};
    const auto lies_in = [&](const Face& other) {
      return std::ranges::all_of(triangle,
                                 [&](Vec3 p) { return dot(p, other.normal) > other.offset - flat; });
    };
    if (face.normal == Vec3{} || std::ranges::any_of(faces, lies_in)) continue;
    for (const Vec3& point : points) face.offset = std::max(face.offset, dot(point, face.normal));
    const double lowest = dot(triangle[0], face.normal) - flat;
    std::ranges::copy_if(points, std::back_inserter(face.corners),
                         [&](Vec3 point) { return dot(point, face.normal) > lowest; });
    face.corners = polygon_around(std::move(face.corners), face.normal);
    if (face.corners.size() >= 3) faces.push_back(std::move(face));
  }
  return faces;
}

}  // namespace carrysim::geometry
