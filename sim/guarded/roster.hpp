#pragma once

#include "guarded/engine.hpp"
#include "guarded/pressure.hpp"

namespace guarded {

/// What is kept about one body.
struct Record {
  Id id = 0;
  bool is_watched = false;  ///< Otherwise it is only a neighbor, and is forgotten after this tick.

  // Of this tick.
  bool is_held = false;
  bool has_path = false;
  bool is_awake = false;  ///< A prop that is, after the step.
  std::int32_t kind = GUARDED_GONE;
  Path path{};
  Vec3 stride{};  ///< By its velocity before the step. That of a character is the walk that it has made.
  double mass_factor = 1;
  Id rides_on = 0;
  bool moves_with_load = false;
  bool is_steered = false;

  // From earlier ticks.
  bool was_steered = false;
  Id rode_on = 0;
  bool has_left_at = false;
  Pose left_at{};
  Pressure pressure;
  double stuck_time = 0;  ///< s.
};

/// The records, in the order in which they were added.
class Roster {
 public:
  Roster(Memory& memory, std::size_t capacity) : records_(memory, capacity), by_id_(memory, capacity) {}

  const List<Record>& records() const { return records_; }

  Record* find(Id id) const {
    const Entry* const place = place_of(id);
    return place != by_id_.end() && place->id == id ? place->record : nullptr;
  }

  /// Null if there is no room.
  Record* find_or_add(Id id) {
    if (Record* const known = find(id)) return known;
    Record* const added = records_.add({id});
    if (added != nullptr) index(*added);
    return added;
  }

  Record* watch(Id id) {
    Record* const record = find_or_add(id);
    if (record != nullptr) record->is_watched = true;
    return record;
  }

  void end_tick() {
    records_.end_at(
        std::remove_if(records_.begin(), records_.end(), [](const Record& r) { return !r.is_watched; }));
    by_id_.clear();
    for (Record& old : records_) {
      old = {.id = old.id,
             .is_watched = true,
             .was_steered = old.is_steered,
             .rode_on = old.rides_on,
             .has_left_at = old.has_path,
             .left_at = old.path.at(1),
             .pressure = old.is_held ? old.pressure : Pressure{},
             .stuck_time = old.is_held ? old.stuck_time : 0};
      index(old);
    }
  }

 private:
  struct Entry {
    Id id;
    Record* record;
  };

  Entry* place_of(Id id) const { return std::ranges::lower_bound(by_id_, id, {}, &Entry::id); }

  void index(Record& record) {
    Entry* const place = place_of(record.id);
    by_id_.add({record.id, &record});
    std::rotate(place, by_id_.end() - 1, by_id_.end());
  }

  List<Record> records_;
  List<Entry> by_id_;
};

}  // namespace guarded
