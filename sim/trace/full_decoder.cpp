#include "trace/json_values.hpp"

namespace carrysim::trace {
namespace {

/// Each item is one frame.
class FullTraceDecoder final : public FrameDecoder {
 public:
  explicit FullTraceDecoder(const Trace& head) : fields_(head.names) {}

  const char* list_key() const override { return "frames"; }

  void take(Json item) override {
    StoredFrame& frame = frame_.emplace(StoredFrame{whole_number(item, "tick")});
    for (const auto& entry : object_at(item, "state").items()) {
      const Json& json = entry.value();
      for_each_field(
          [&](const Field& field, auto& value) {
            if (field.always_written || json.contains(field.name))
              fields_.read(member(json, field.name), field.name, value);
          },
          frame.changes.emplace_back(fields_.id_of(entry.key()), State()).second);
    }
  }

  bool next(StoredFrame& frame) override {
    if (!frame_) return false;
    frame = *std::exchange(frame_, std::nullopt);
    return true;
  }

 private:
  FieldReader fields_;
  std::optional<StoredFrame> frame_;
};

}  // namespace

std::unique_ptr<FrameDecoder> full_trace_decoder(const Trace& head) {
  return std::make_unique<FullTraceDecoder>(head);
}

}  // namespace carrysim::trace
