#include "recording/log.hpp"

#include "platform/encoding.hpp"
#include "platform/files.hpp"
#include "recording/rows.hpp"

namespace carrysim::recording {

std::optional<double> meters_in(std::string_view unit) {
  if (unit == "m") return 1;
  if (unit == "cm") return 0.01;
  return unit == "mm" ? std::optional(0.001) : std::nullopt;
}

Vec3 to_our_axes(Vec3 stated, const Conventions& conventions) {
  Vec3 ours = conventions.z_up ? Vec3{stated.x, stated.z, -stated.y} : stated;
  if (conventions.left_handed) ours.z = -ours.z;
  return ours + Vec3{};  // No -0.
}

MotionLog parse_motion_log(std::string_view bytes, const std::filesystem::path& file,
                           const Conventions& conventions, const std::vector<std::string>& ignored,
                           const std::string& encoding) {
  const Location where = Location::of(file.generic_string());
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B"))
    throw InputError(where, "this is a spreadsheet or an archive; save it as CSV, or unpack it");
  const std::string text = platform::decode_text(bytes, where, {encoding, "--encoding"});
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string::npos) throw InputError(where, "the recording is empty");

  RowReader rows(where, conventions, ignored);
  const bool is_json = (text[first] == '{' && !has_csv_header(text)) || file.extension() == ".jsonl" ||
                       file.extension() == ".json";
  is_json ? read_json_lines(text, rows) : read_csv(text, rows);
  return rows.finish();
}

MotionLog read_motion_log(const std::filesystem::path& file, const Conventions& conventions,
                          const std::vector<std::string>& ignored, const std::string& encoding) {
  return parse_motion_log(platform::read_file(file, std::uintmax_t{1} << 30U), file, conventions, ignored,
                          encoding);
}

MotionLog mirrored(MotionLog log) {
  const auto flip = [](std::optional<Vec3>& point) {
    if (point) point->z = -point->z;
  };
  log.conventions.left_handed = !log.conventions.left_handed;
  const auto mirror = [&](BodyLog& body) {
    for (Sample& sample : body.samples) {
      sample.position.z = -sample.position.z;
      if (const std::optional<Quat> q = sample.rotation) sample.rotation = Quat{-q->x, -q->y, q->z, q->w};
      flip(sample.hold_point);
      for (Sample::Carrier& carrier : sample.carriers) flip(carrier.hold_point);
    }
  };
  std::ranges::for_each(log.bodies, mirror);
  std::ranges::for_each(log.drawn, mirror);
  return log;
}

}  // namespace carrysim::recording
