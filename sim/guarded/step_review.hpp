#pragma once

#include "guarded/roster.hpp"
#include "guarded/steering.hpp"

namespace guarded {

/// Reviews what the physics step did with each watched body, and steers a path that went deep into something.
/// A body is watched until it is at rest again, so through a throw or a fall, and so are its limbs and any
/// prop that it stirs up.
class StepReview {
 public:
  StepReview(const Engine& engine, Roster& roster, Steering& steering, Memory& memory, std::size_t capacity)
      : engine_(engine),
        roster_(roster),
        steering_(steering),
        near_(memory, capacity),
        queue_(memory, capacity) {}

  /// Notes where the watched bodies and their neighbors start.
  void before_step(double dt);
  void after_step();

 private:
  struct Turn {
    double travel;
    Record* record;
  };

  void note_start(Record& record, const Body& body) const;
  void note_end(Record& record, const Body& body);
  void make_up_lost_time(Record& record, const Body& body) const;
  void place(const Path& path) const;
  const Record* ended(Id id);
  void watch_what_is_stirred();
  bool review(Record& record);
  void stop_at(Id id, const Touch& touch) const;

  const Engine& engine_;
  Roster& roster_;
  Steering& steering_;
  double dt_ = 0;
  double most_travel_ = 0;  ///< Of any body in view.
  List<Id> near_;
  List<Turn> queue_;
};

}  // namespace guarded
