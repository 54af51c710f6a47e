#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/math.hpp"

namespace carrysim::recording {

/// How the engine that made a recording measures space.
struct Conventions {
  bool z_up = false;
  bool left_handed = false;
  std::optional<double> meters_per_unit;  ///< If not given: what the header says, or else 1.
  bool right_handed = false;              ///< It was said to be, and is not just taken to be.
};

/// The length of "m", "cm" or "mm".
std::optional<double> meters_in(std::string_view unit);

/// A position or a direction of the recording, still in its own unit.
Vec3 to_our_axes(Vec3 stated, const Conventions& conventions);

/// A body at one time of a recording, in our axes and units.
struct Sample {
  /// A cell of a `carrier` column, and the hold point in its row.
  struct Carrier {
    std::string names;
    std::optional<Vec3> hold_point;
  };

  double time = 0;  ///< s.
  Vec3 position;    ///< NaN if the engine blew up.
  std::optional<Quat> rotation;
  std::vector<Carrier> carriers;
  std::optional<Vec3> hold_point;
  bool teleported = false;
  int line = 0;
};

struct BodyLog {
  std::string name;
  std::vector<Sample> samples;  ///< Never empty, and in rising time.
  Vec3 stated_start;            ///< Its first position, as the file has it.
};

/// Motion that was recorded elsewhere.
struct MotionLog {
  Location file;
  std::vector<BodyLog> bodies;  ///< In order of appearance.
  std::vector<BodyLog> drawn;   ///< The rows of drawn frames, likewise. Those of a player are its camera.
  bool names_carriers = false;
  bool has_hold_points = false;
  bool names_unit = false;  ///< Its headings give the unit of length.
  Conventions conventions;  ///< Those by which it was read.
  std::vector<Diagnostic> warnings;

  Location place_of(const Sample& sample) const { return {file.file, sample.line, 1}; }
};

/// Reads CSV or JSON Lines, whichever the text is, without the rows of bodies that match a name or glob in
/// `ignored`. An empty `encoding` is UTF-8. Throws InputError at the first thing that is wrong or that could
/// mean two things.
MotionLog parse_motion_log(std::string_view bytes, const std::filesystem::path& file,
                           const Conventions& conventions, const std::vector<std::string>& ignored = {},
                           const std::string& encoding = "");

MotionLog read_motion_log(const std::filesystem::path& file, const Conventions& conventions,
                          const std::vector<std::string>& ignored, const std::string& encoding);

/// The same recording, as it would have been read with the other handedness.
MotionLog mirrored(MotionLog log);

}  // namespace carrysim::recording
