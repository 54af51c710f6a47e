#pragma once

#include "guarded/roster.hpp"

namespace guarded {

/// A held body, and all that comes along with it: its limbs, and the riders that rest on it and on nothing
/// else.
class Load {
 public:
  struct Member : Body {
    bool is_borne;  ///< Its weight is on the load just now.
  };

  Load(const Engine& engine, const Roster& roster, Memory& memory, std::size_t capacity)
      : engine_(engine),
        roster_(roster),
        members_(memory, capacity),
        near_(memory, capacity),
        under_(memory, capacity) {}

  void gather(const Body& held);

  /// The held body is the first.
  const List<Member>& members() const { return members_; }
  bool has(Id id) const { return std::ranges::find(members_, id, &Member::id) != members_.end(); }

  bool has_limbs() const { return limbs_ > 0; }
  bool is_anchored() const { return is_anchored_; }  ///< Jointed to the level, or to what others hold.

  /// Whether no limb lies on anything.
  bool do_limbs_hang();

  double mass() const;
  double weight() const;

 private:
  struct Footing {
    bool is_on_load = false;
    bool is_on_other = false;
    bool is_near_load = false;
  };

  void add_limbs();
  void add_if_rider(const Body& prop);
  Footing footing_of(const Body& prop, double range);

  const Engine& engine_;
  const Roster& roster_;
  List<Member> members_;
  std::size_t limbs_ = 0;
  bool is_anchored_ = false;
  List<Id> near_;
  List<Id> under_;
};

}  // namespace guarded
