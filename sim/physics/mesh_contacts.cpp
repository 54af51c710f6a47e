#include "physics/mesh_contacts.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btConvexConcaveCollisionAlgorithm.h>
#include <btBulletCollisionCommon.h>

#include <span>

#include "physics/convert.hpp"
#include "physics/mesh_touch.hpp"

namespace carrysim {
namespace {

constexpr int smooth_mark = 1;
constexpr double same_side = 0.95;  // The cosine between normals that one patch may hold, about 18°.
constexpr double same_spot = 1e-3;  // m.

bool is_smooth_mesh(const btCollisionObjectWrapper& wrapper) {
  return wrapper.getCollisionObject()->getUserIndex3() == smooth_mark;
}

/// Appends up to four touches that span the most of a patch, unless `kept` has them.
void keep_outline(std::span<const Separation> patch, std::vector<Separation>& kept) {
  const auto keep_best = [&](auto score) {
    const Separation& best =
        *std::ranges::max_element(patch, {}, [&](const Separation& s) { return score(s.point); });
    const auto is_same = [&](const Separation& other) {
      return length(other.point - best.point) < same_spot && dot(other.normal, best.normal) > same_side;
    };
    if (std::ranges::none_of(kept, is_same)) kept.push_back(best);
    return best.point;
  };
  const Vec3 one = keep_best([&](Vec3 p) { return length(p - patch.front().point); });
  const Vec3 other = keep_best([&](Vec3 p) { return length(p - one); });
  const Vec3 aside = cross(patch.front().normal, other - one);
  // A patch that is only a line has no sides, and rounding should not pick some.
  for (const Vec3 side : {aside, -aside})
    keep_best([&](Vec3 p) { return dot(p - one, side) - 1e-6 * length(p - one); });
}

/// A few touches for each side from which the mesh meets the shape: the floor, say, and each wall.
std::vector<Separation> thinned(std::vector<Separation>& touches) {
  std::ranges::stable_sort(touches, {}, &Separation::distance);
  std::vector<Separation> kept;
  for (auto first = touches.begin(); first != touches.end();) {
    const Separation deepest = *first;
    const auto last = std::stable_partition(
        first, touches.end(), [&](const Separation& s) { return dot(s.normal, deepest.normal) > same_side; });
    // On uneven ground the points that bear the weight are not the outermost ones.
    const auto bearing = std::find_if(
        first, last, [&](const Separation& s) { return s.distance > deepest.distance + same_spot; });
    keep_outline({first, bearing}, kept);
    if (bearing != last) keep_outline({first, last}, kept);
    first = last;
  }
  return kept;
}

class MeshContacts final : public btCollisionAlgorithm {
 public:
  explicit MeshContacts(btDispatcher& dispatcher) : btCollisionAlgorithm({&dispatcher, 0}) {}
  MeshContacts(const MeshContacts&) = delete;
  MeshContacts& operator=(const MeshContacts&) = delete;

  ~MeshContacts() override {
    for (btPersistentManifold* manifold : manifolds_) m_dispatcher->releaseManifold(manifold);
  }

  void processCollision(const btCollisionObjectWrapper* a, const btCollisionObjectWrapper* b,
                        const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
    const btCollisionObjectWrapper& mesh = is_smooth_mesh(*a) ? *a : *b;
    const btCollisionObjectWrapper& convex = is_smooth_mesh(*a) ? *b : *a;
    previous_.clear();
    for (btPersistentManifold* manifold : manifolds_) {
      for (int i = 0; i < manifold->getNumContacts(); ++i) previous_.push_back(manifold->getContactPoint(i));
      manifold->clearManifold();
    }
    touches_.clear();
    const double range = std::min(convex.getCollisionShape()->getContactBreakingThreshold(0.02), 0.02);
    find_touches(*static_cast<const btConvexShape*>(convex.getCollisionShape()),
                 mesh.getWorldTransform().inverseTimes(convex.getWorldTransform()),
                 *static_cast<const btConcaveShape*>(mesh.getCollisionShape()), range, touches_);

    const btCollisionObject* body = convex.getCollisionObject();
    const btCollisionObject* level = mesh.getCollisionObject();
    std::size_t count = 0;
    for (const Separation& gap : thinned(touches_)) {
      const std::size_t slot = count++ / MANIFOLD_CACHE_SIZE;
      if (slot == manifolds_.size()) {
        // Or a compound would drop the points that have slid, and their impulses with them.
        manifolds_.emplace_back(m_dispatcher->getNewManifold(body, level))
            ->setContactBreakingThreshold(BT_LARGE_FLOAT);
      }
      manifolds_[slot]->addManifoldPoint(contact_at(gap, *body, *level));
    }
  }

  btScalar calculateTimeOfImpact(btCollisionObject* /*a*/, btCollisionObject* /*b*/,
                                 const btDispatcherInfo& /*info*/, btManifoldResult* /*result*/) override {
    return 1;  // Bullet's CCD sweeps by itself, and never asks.
  }

  void getAllContactManifolds(btManifoldArray& all) override {
    for (btPersistentManifold* manifold : manifolds_) all.push_back(manifold);
  }

 private:
  btManifoldPoint contact_at(const Separation& gap, const btCollisionObject& body,
                             const btCollisionObject& level) {
    const btVector3 normal = level.getWorldTransform().getBasis() * to_bullet(gap.normal);
    const btVector3 on_level = level.getWorldTransform() * to_bullet(gap.point);
    const btVector3 on_body = on_level + normal * gap.distance;
    btManifoldPoint contact(body.getWorldTransform().invXform(on_body), to_bullet(gap.point), normal,
                            gap.distance);
    contact.m_positionWorldOnA = on_body;
    contact.m_positionWorldOnB = on_level;
    contact.m_combinedFriction = btManifoldResult::calculateCombinedFriction(&body, &level);
    contact.m_combinedRestitution = btManifoldResult::calculateCombinedRestitution(&body, &level);
    btPlaneSpace1(normal, contact.m_lateralFrictionDir1, contact.m_lateralFrictionDir2);

    // The solver starts from the impulse that this spot of the body took in the last step.
    const auto same = std::ranges::find_if(previous_, [&](const btManifoldPoint& old) {
      return old.m_localPointA.distance(contact.m_localPointA) < 0.01 &&
             old.m_normalWorldOnB.dot(normal) > same_side;
    });
    if (same != previous_.end()) {
      contact.m_appliedImpulse = same->m_appliedImpulse;
      previous_.erase(same);
    }
    return contact;
  }

  std::vector<btPersistentManifold*> manifolds_;
  std::vector<btManifoldPoint> previous_;
  std::vector<Separation> touches_;
};

static_assert(sizeof(MeshContacts) <= sizeof(btConvexConcaveCollisionAlgorithm),
              "It must fit Bullet's pool.");

}  // namespace

void smooth_seams_of(btCollisionObject& body) { body.setUserIndex3(smooth_mark); }

btCollisionAlgorithm* make_mesh_contacts(btDispatcher& dispatcher, const btCollisionObjectWrapper& a,
                                         const btCollisionObjectWrapper& b) {
  const bool applies = (is_smooth_mesh(a) && b.getCollisionShape()->isConvex()) ||
                       (is_smooth_mesh(b) && a.getCollisionShape()->isConvex());
  return applies ? new (dispatcher.allocateCollisionAlgorithm(sizeof(MeshContacts))) MeshContacts(dispatcher)
                 : nullptr;
}

}  // namespace carrysim
