#include "recording/logs.hpp"

namespace carrysim::test {
namespace {

enum class CrateDrawn { never, at_ticks, smoothly };

/// Ann and her crate go along at 1.2 m/s, with 60 steps and 120 frames a second.
std::string strafing(CrateDrawn crate) {
  std::string text = "# axes: right-handed\ntime,body,x,y,z,qx,qy,qz,qw,carrier,drawn\n";
  for (int frame = 0; frame <= 240; ++frame) {
    const auto row = [&](const char* body, double x, double y, int frames, const char* rest) {
      text += fmt::format("{:.6f},{},{},{},{},0,0,0,1,{}\n", frame / 120.0, body, x, y, frames * 0.01, rest);
    };
    if (frame % 2 == 0) {
      row("ann", -5, 0, frame, ",");
      row("crate", -4, 1, frame, "ann,");
    }
    row("ann", -5, 1.5, frame, ",true");
    if (crate != CrateDrawn::never)
      row("crate", -4, 1, crate == CrateDrawn::smoothly ? frame : frame - frame % 2, ",true");
  }
  return text;
}

TEST(RecordedCamera, SeesALoadThatIsDrawnOnlyWhereItsStepsPutIt) {
  for (const CrateDrawn crate : {CrateDrawn::never, CrateDrawn::at_ticks}) {
    const Findings findings = analysis_of(strafing(crate)).run.findings;
    ASSERT_EQ(findings.failures.size(), 1);
    EXPECT_EQ(findings.failures[0].check, Check::view_jitter);
    EXPECT_NEAR(findings.feel.at(0).view_jitter.value(), 0.01, 0.0005);
  }
}

TEST(RecordedCamera, PassesALoadThatIsDrawnSmoothly) {
  const Analysis analysis = analysis_of(strafing(CrateDrawn::smoothly));
  EXPECT_TRUE(analysis.run.passed());
  EXPECT_LT(analysis.run.findings.feel.at(0).view_jitter.value(), 1e-5);
}

TEST(RecordedCamera, IsMissedAloudAndNeedsARotation) {
  const std::string rows = "time,body,x,y,z,drawn\n0,crate,-1,0.1,0,\n0.5,crate,-1,0.1,0,\n";
  EXPECT_THAT(lines_of(analysis_of(rows, {"world.frame_rate=60"}).warnings),
              Contains(HasSubstr("not judged: 'view_jitter'")));
  EXPECT_THAT(refusal_of([&] { analysis_of(rows + "0,ann,-5,1.5,0,true\n"); }),
              HasSubstr("r.csv:4:1: the camera of 'ann' needs qx"));
  EXPECT_THAT(refusal_of([&] { analysis_of(rows + "0,ann,-5,1.5,0,often\n"); }),
              HasSubstr("'drawn' must be true or false"));
}

}  // namespace
}  // namespace carrysim::test
