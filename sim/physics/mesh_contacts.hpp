#pragma once

class btCollisionAlgorithm;
class btCollisionObject;
class btDispatcher;
struct btCollisionObjectWrapper;

// Contacts between a convex shape and a mesh, in place of Bullet's. Bullet finds one point for each triangle
// and keeps four for the whole mesh, so a sliding body rocks, and one in a corner sinks into the walls.
namespace carrysim {

/// Marks a body whose shape is a mesh.
void smooth_seams_of(btCollisionObject& body);

/// Null unless one of the two is convex and the other is a marked mesh. The dispatcher owns the result.
btCollisionAlgorithm* make_mesh_contacts(btDispatcher& dispatcher, const btCollisionObjectWrapper& a,
                                         const btCollisionObjectWrapper& b);

}  // namespace carrysim
