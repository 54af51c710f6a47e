#pragma once

#include "checks/findings.hpp"
#include "core/interface.hpp"
#include "platform/spool.hpp"
#include "trace/grain.hpp"

namespace carrysim::trace {

/// Writes a run as a golden, in constant memory. The same run gives the same bytes.
class GoldenWriter : Interface {
 public:
  explicit GoldenWriter(const Scene& scene);

  /// Takes every snapshot, in order, from tick 0, and stores those that the scenario asks for.
  void observe(const Snapshot& snapshot);

  platform::Spool finish(const Snapshot& last, const checks::Findings& findings);

 private:
  struct Row {
    int sample;  ///< In the block. The numbers hold until the next row's.
    Numbers numbers;
  };

  /// One entity, in the block under way.
  struct Track {
    NumberCode code;
    Numbers before = code.at_rest();  ///< As the last block left them.
    State flags;                      ///< As last written.
    std::vector<Row> rows;
    std::string flag_changes;
  };

  void take_sample(const Snapshot& snapshot);
  void note_flags(Track& track, const State& state, Tick tick) const;
  void write_block();
  void write_track(Track& track, std::string& text) const;
  void write_series(const Track& track, std::size_t channel, std::string& text) const;

  const Scene& scene_;
  Grain grain_;
  std::vector<std::string> quoted_names_;
  std::vector<Track> tracks_;
  IdSet stored_;
  IdSet due_;       ///< Those whose numbers may differ from their last.
  IdSet in_block_;  ///< Those that have rows or changes of flags.
  int samples_ = 0;
  Tick first_tick_ = 0;
  Tick last_tick_ = -1;
  platform::Spool motion_;
};

}  // namespace carrysim::trace
