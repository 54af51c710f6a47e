#pragma once

#include <memory>

#include "checks/findings.hpp"
#include "checks/limits.hpp"
#include "core/interface.hpp"
#include "scene/contacts.hpp"

namespace carrysim::checks {

/// What the checks measure of one entity at one tick, in meters.
struct Reading {
  double jitter = 0;
  double penetration = 0;         ///< Its deepest overlap.
  EntityId overlaps = no_entity;  ///< With what.
  Vec3 point;                     ///< And where.

  bool operator==(const Reading&) const = default;
};

/// What all checks share. It is brought up to date before they see a snapshot.
struct Evidence {
  const Scene& scene;
  const Contacts& contacts;
  const IdSet& unsupported;  ///< Loose bodies that nothing holds up. Empty without gravity.
  Ledger& ledger;
};

/// Finds the failures of one check in one run, and adds them to the ledger.
class Detector : public Interface {
 public:
  explicit Detector(const Evidence& evidence)
      : scene_(evidence.scene),
        contacts_(evidence.contacts),
        unsupported_(evidence.unsupported),
        ledger_(evidence.ledger) {}

  /// Takes every snapshot in which all is finite, in order, from tick 0.
  virtual void observe(const Snapshot& snapshot) = 0;
  virtual void finish(const Snapshot& /*last*/) {}

  /// Fills in what it measured in the last snapshot, by EntityId.
  virtual void read(std::vector<Reading>& /*readings*/) const {}

 protected:
  const Scene& scene_;
  const Contacts& contacts_;
  const IdSet& unsupported_;
  Ledger& ledger_;
};

// Each gives null if it has nothing to do in this scene.
#define CARRYSIM_DECLARE_DETECTOR(name) std::unique_ptr<Detector> detect_##name(const Evidence& evidence);
CARRYSIM_CHECKS(CARRYSIM_DECLARE_DETECTOR)

}  // namespace carrysim::checks
