#include "trace/reader.hpp"

#include "core/from_json.hpp"
#include "load/defaults.hpp"
#include "platform/encoding.hpp"
#include "trace/json_values.hpp"
#include "trace/outline.hpp"

namespace carrysim::trace {
namespace {

constexpr std::uintmax_t most_bytes = std::uintmax_t{2} << 30U;

std::string optional_text(const Json& object, const char* key) {
  return object.contains(key) ? text(member(object, key), key) : "";
}

std::map<std::string, double> metric_row(const Json& row) {
  std::map<std::string, double> values;
  for (const auto& item : typed(row, &Json::is_object, "metrics", "an object for each body").items()) {
    if (item.value().is_number()) values[item.key()] = item.value().get<double>();
  }
  return values;
}

void read_scene(const Json& root, const Location& file, Trace& trace) {
  if (root.contains("revision")) trace.revision = static_cast<int>(whole_number(root, "revision"));
  trace.scenario = text(member(root, "scenario"), "scenario");
  trace.tick_rate = number(member(root, "tick_rate"), "tick_rate");
  if (!(trace.tick_rate > 0)) throw std::invalid_argument("'tick_rate' must be above 0");
  const Json& build = object_at(root, "build");
  for (const EngineName engine : all_engines) {
    const char* const name = name_of(engine).data();
    if (build.contains(name))
      trace.build = {engine, optional_text(build, name), optional_text(build, "precision")};
  }
  trace.settings = from_json(object_at(root, "settings"), file);
  const Json& shapes = object_at(root, "shapes");
  if (shapes.size() > caps::bodies + caps::players)
    throw std::invalid_argument("there are more bodies than a scenario can have");
  trace.shapes = from_json(shapes, file);
  trace.names = trace.shapes.keys();
  for (const auto& shape : shapes.items()) {
    if (shape.value().contains("limits"))
      trace.limits[shape.key()] = metric_row(member(shape.value(), "limits"));
  }
}

void read_results(const Json& root, const Location& file, Trace& trace) {
  for (const Json& event : array_at(root, "events")) {
    trace.events.push_back({whole_number(event, "tick"), text(member(event, "type"), "type"),
                            optional_text(event, "body"), optional_text(event, "player"),
                            optional_text(event, "reason"),
                            event.contains("step") ? static_cast<int>(whole_number(event, "step")) : 0,
                            optional_text(event, "other")});
  }
  for (const Json& failure : array_at(root, "failures")) trace.passed &= member(failure, "expected") == true;
  trace.failures = from_json(array_at(root, "failures"), file);
  for (const auto& row : object_at(root, "metrics").items())
    trace.metrics[row.key()] = metric_row(row.value());
}

/// A piece of a trace is not JSON.
struct Unparsable {};

Json parse_piece(const std::string& piece) {
  // The parser would take a NUL for the end of the input.
  if (piece.find('\0') != piece.npos) throw Unparsable();
  try {
    return Json::parse(piece);
  } catch (const Json::parse_error&) {
    throw Unparsable();
  }
}

/// Where the whole stops being JSON.
std::size_t first_fault(const std::string& json) {
  try {
    const auto keep_nothing = [](int /*depth*/, Json::parse_event_t /*event*/, const Json& /*value*/) {
      return false;
    };
    std::ignore = Json::parse(json, keep_nothing);
  } catch (const Json::parse_error& error) {
    return std::min(error.byte - 1, json.find('\0'));
  }
  return json.find('\0');
}

class Reader {
 public:
  explicit Reader(Location file) : file_(std::move(file)) {}

  Trace read_head(platform::Spool text) {
    return placing_faults([&] {
      const Json root = parse_piece(outline_.emplace(std::move(text)).head());
      if (!root.is_object()) throw std::invalid_argument("it is not a JSON object");
      // The format is judged first, since a newer one may be laid out in any way.
      Trace trace{.format = static_cast<int>(whole_number(root, "format"))};
      if (trace.format > golden_format) {
        throw NewerFormatError(
            file_,
            fmt::format(
                "the trace has format {}, which is newer than this carrysim reads ({}); upgrade carrysim",
                trace.format, golden_format));
      }
      read_scene(root, file_, trace);
      read_results(root, file_, trace);
      decoder_ = trace.format == golden_format ? golden_decoder(root, trace) : full_trace_decoder(trace);
      array_at(root, decoder_->list_key());
      return trace;
    });
  }

  const StoredFrame* next() {
    return placing_faults([&]() -> const StoredFrame* {
      try {
        if (decode_next()) return &frame_;
      } catch (const std::invalid_argument& problem) {
        throw std::invalid_argument(fmt::format("in frame {}, {}", count_, problem.what()));
      }
      if (count_ > 0) return nullptr;
      throw std::invalid_argument(
          fmt::format("'{}' must hold objects, and at least one", decoder_->list_key()));
    });
  }

 private:
  bool decode_next() {
    const Tick before = frame_.tick;
    while (!decoder_->next(frame_)) {
      const std::optional<std::string> item = outline_->next_item(decoder_->list_key());
      if (!item) return false;
      decoder_->take(parse_piece(*item));
    }
    if (count_ == 0 ? frame_.tick != 0 : frame_.tick <= before)
      throw std::invalid_argument("ticks must rise from 0");
    ++count_;
    return true;
  }

  template <class Read>
  std::invoke_result_t<Read> placing_faults(const Read& read) {
    try {
      try {
        return read();
      } catch (const Unparsable&) {
        const std::string json = outline_->text().whole();
        throw InputError({diagnose_damage(json, first_fault(json), file_)});
      }
    } catch (const Json::out_of_range&) {
      throw InputError(file_, "the trace holds a number that is too large");
    } catch (const std::invalid_argument& problem) {
      throw InputError(file_, fmt::format("not a carrysim trace: {}", problem.what()));
    }
  }

  Location file_;
  std::optional<Outline> outline_;
  std::unique_ptr<FrameDecoder> decoder_;
  StoredFrame frame_;
  std::size_t count_ = 0;
};

}  // namespace

platform::Spool read_trace_text(const std::filesystem::path& file) {
  return platform::Spool::of_file(file, most_bytes);
}

TraceStream open_trace(platform::Spool text, const std::filesystem::path& file) {
  const Location where = Location::of(file.generic_string());
  // Windows PowerShell redirects output as UTF-16.
  if (const std::string mark = text.read(0, 2); mark == "\xFF\xFE" || mark == "\xFE\xFF")
    text = platform::Spool(platform::decode_text(text.whole(), where));
  const auto reader = std::make_shared<Reader>(where);
  return {reader->read_head(std::move(text)), [reader] { return reader->next(); }};
}

Trace parse_trace(std::string_view text, const std::filesystem::path& file) {
  TraceStream stream = open_trace(platform::Spool(std::string(text)), file);
  Trace trace = std::move(stream.head);
  while (const StoredFrame* frame = stream.frames()) trace.frames.push_back(*frame);
  if (trace.format == golden_format) load::Defaults().fill_in(trace.settings);
  return trace;
}

}  // namespace carrysim::trace
