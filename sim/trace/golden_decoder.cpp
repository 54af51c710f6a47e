#include "trace/json_values.hpp"

namespace carrysim::trace {
namespace {

constexpr Tick most_samples = 1000;  // In one block.

/// One number of a state, through a block. See GoldenWriter::write_series().
struct Series {
  std::size_t channel;
  const Json::array_t* written;
  std::int64_t step = 0;

  void advance(std::size_t sample, Numbers& numbers) {
    const std::int64_t item = sample < written->size() ? integer((*written)[sample]) : 0;
    if (sample > 0) step += item;
    std::int64_t& value = numbers[channel];
    value = sample == 0 ? item : value + step;
    if (std::abs(value) > not_a_number) throw std::invalid_argument("a series grows too large");
  }

  static std::int64_t integer(const Json& json) {
    const double value = json.is_number() ? json.get<double>() : 0.5;
    if (std::abs(value) <= 4.0 * not_a_number &&
        value == static_cast<double>(static_cast<std::int64_t>(value)))
      return static_cast<std::int64_t>(value);
    throw std::invalid_argument("a series must hold whole numbers");
  }
};

/// Each item is a block of samples.
class GoldenDecoder final : public FrameDecoder {
 public:
  GoldenDecoder(const Json& shapes, const Trace& head)
      : fields_(head.names), grain_(head.grain), tick_rate_(head.tick_rate) {
    for (const std::string& name : head.names) {
      Vec3 center;
      if (const Json& shape = shapes[name]; shape.contains("center_of_mass"))
        FieldReader::read(shape["center_of_mass"], "center_of_mass", center);
      tracks_.push_back({NumberCode(grain_, center)});
    }
  }

  const char* list_key() const override { return "motion"; }

  void take(Json item) override {
    block_ = std::move(item);
    const Json& ticks = array_of(member(block_, "ticks"), 3, "ticks", "numbers");
    first_ = whole(ticks[0], "ticks");
    last_ = whole(ticks[1], "ticks");
    every_ = whole(ticks[2], "ticks");
    if (last_ < first_ || every_ < 1 || (last_ - first_) / every_ > most_samples)
      throw std::invalid_argument("'ticks' must be the first, the last and the step of a short block");
    if (tick_ >= 0 && first_ > tick_ + every_)
      throw std::invalid_argument("the ticks before this block are missing");
    sample_ = 0;

    std::erase_if(active_, [&](EntityId id) {
      tracks_[id].series.clear();
      tracks_[id].changes = {};
      return !tracks_[id].code.has_moved();
    });
    for (const auto& entry : object_at(block_, "states").items()) {
      const EntityId id = fields_.id_of(entry.key());
      begin(tracks_[id], typed(entry.value(), &Json::is_object, entry.key(), "an object"));
      active_.push_back(id);
    }
    std::ranges::sort(active_);
    active_.erase(std::unique(active_.begin(), active_.end()), active_.end());
  }

  bool next(StoredFrame& frame) override {
    if (block_.is_null() || (sample_ > 0 && tick_ == last_)) return false;
    frame.tick = std::min(first_ + static_cast<Tick>(sample_) * every_, last_);
    const double dt = tick_ < 0 ? 0 : static_cast<double>(frame.tick - tick_) / tick_rate_;
    tick_ = frame.tick;
    frame.changes.clear();
    for (const EntityId id : active_) {
      Track& track = tracks_[id];
      const Numbers before = track.numbers;
      for (Series& series : track.series) series.advance(sample_, track.numbers);
      const bool has_new_flags = change_flags(track);
      if (!has_new_flags && dt > 0 && track.numbers == before && !track.code.has_moved()) continue;
      track.code.decode(track.numbers, dt, track.state);
      frame.changes.emplace_back(id, track.state);
    }
    ++sample_;
    return true;
  }

 private:
  struct Track {
    NumberCode code;
    Numbers numbers = code.at_rest();
    State state;
    std::vector<Series> series;
    std::span<const Json> changes;  ///< Of its flags, that are yet to come in this block.
  };

  static void begin(Track& track, const Json& json) {
    for_each_numeric_field([&](const Field& field, std::size_t first, std::size_t width) {
      if (!json.contains(field.name)) return;
      for (const Json& list : array_of(json[field.name], width, field.name, "series")) {
        const auto& written =
            typed(list, &Json::is_array, field.name, "series").get_ref<const Json::array_t&>();
        if (!written.empty()) track.series.push_back({first, &written});
        ++first;
      }
    });
    if (json.contains("at")) track.changes = array_at(json, "at").get_ref<const Json::array_t&>();
  }

  bool change_flags(Track& track) const {
    if (track.changes.empty()) return false;
    const Json& change = array_of(track.changes.front(), 2, "at", "items: a tick, and the changes");
    if (whole(change[0], "at") > tick_) return false;
    for_each_field(
        [&]<class T>(const Field& field, T& value) {
          const auto found = change[1].find(field.name);
          if (found == change[1].end()) return;
          if constexpr (std::is_same_v<T, std::optional<Vec3>>) {
            value = *found == true ? T(Vec3{}) : T();
          } else if constexpr (width_of<T> == 0) {
            fields_.read(*found, field.name, value);
          }
        },
        track.state);
    track.changes = track.changes.subspan(1);
    return true;
  }

  FieldReader fields_;
  Grain grain_;
  double tick_rate_;
  std::vector<Track> tracks_;
  std::vector<EntityId> active_;  ///< Those that the block lists, or that were moving as the last one ended.
  Json block_;
  Tick first_ = 0;
  Tick last_ = 0;
  Tick every_ = 1;
  std::size_t sample_ = 0;  ///< The next.
  Tick tick_ = -1;          ///< Of the last frame.
};

}  // namespace

std::unique_ptr<FrameDecoder> golden_decoder(const Json& root, Trace& head) {
  const auto decimals = [&](const char* key) {
    const Tick count = whole_number(object_at(root, "decimals"), key);
    if (count < Grain::fewest_decimals || count > Grain::most_decimals)
      throw std::invalid_argument("'decimals' must be from 5 to 8");
    return static_cast<int>(count);
  };
  head.grain = {decimals("position"), decimals("rotation"), head.tick_rate};
  for (const auto& [name, limits] : head.limits) {
    for (const char* metric : {"jitter", "penetration", "peak_penetration"})
      head.metrics[name].emplace(metric, 0);
  }
  return std::make_unique<GoldenDecoder>(object_at(root, "shapes"), head);
}

}  // namespace carrysim::trace
