#include "recording/logs.hpp"

namespace carrysim::test {
namespace {

std::string meaning_of(const MotionLog& log) {
  std::string text;
  for (const BodyLog& body : log.bodies) {
    for (const Sample& s : body.samples)
      text += fmt::format("{} {:.9g}: {:.9g} {:.9g} {:.9g}; ", body.name, s.time, s.position.x, s.position.y,
                          s.position.z);
  }
  return text;
}

const std::string plain_csv = "time,body,x,y,z\n0,Tür,1.5,-2,1250.25\n0.25,Tür,1.125,0,3\n";

TEST(Reading, TakesARecordingHoweverItWasSaved) {
  const std::string from_a_spreadsheet =
      "Run 7, \"x\" "
      "first\nsep=;\n\nZ;Note;BODY;Time;y;X\n1.250,25;\"a;\n\"\"b\"\"\";Tür;0;-2;1,5\n3;;\"Tür\";0,25;0;"
      "1,125";
  const std::string json_lines =
      R"({"time": 0, "body": "T\u00fcr", "x": 1.5, "y": -2, "z": 1250.25, "more": {"x": [1]}})"
      "\r\n\n"
      R"({"Body": "Tür", "TIME": "0.25", "p": [1.125, 0, 3]})";
  for (const std::string& text : std::vector<std::string>{
           plain_csv,
           "\xEF\xBB\xBF" + replaced(plain_csv, {{"\n", "\r\n"}}),
           "time,body,x,y,z,note\n0,Tür,1.5,-2,1250.25,5\" nail\n \t\n0.25,\"Tür\",1.125,0,3,\"a\n\nb\"",
           replaced(plain_csv, {{",", "\t"}}),
           replaced(plain_csv, {{",", " , "}, {"-", "\u2212"}}),
           replaced(plain_csv, {{"\n", ",\n\n,,,\n# a note\n"}}),
           "# " + plain_csv + "time,body,x,y,z\n0.25,Tür,1.125,0,3",
           from_a_spreadsheet,
           "time,body,x,y,z\n0,Tür,\"1,5\",-2,\"1 250,25\"\n\"0,25\",Tür,\"1,125\",0,3\n",
           "Time (ms),body,x [cm],y [cm],z [cm]\n0,Tür,150,-200,125025\n250,Tür,1.125E2,0,300\n",
           json_lines,
           json_lines + "\n// the end\n# axes: right-handed\n",
           "{A1B2} run\n" + plain_csv,
           replaced(json_lines, {{R"("p": [1.125, 0, 3])", R"("Position": {"z": 3, "X": 1.125, "y": 0})"}}),
       }) {
    std::string meaning;
    EXPECT_EQ(refusal_of([&] { meaning = meaning_of(log_of(text)); }), "ok");
    EXPECT_EQ(meaning, "Tür 0: 1.5 -2 1250.25; Tür 0.25: 1.125 0 3; ") << text;
  }
}

TEST(Reading, SaysWhatIsWrongAndWhere) {
  const std::string header = "time,body,x,y,z\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {" \n", "r.csv: the recording is empty"},
           {header, "r.csv: the recording has no rows"},
           {"0,a,1,2,3\n", "r.csv:1:1: there is no header line"},
           {"title\ntime,name,x,y\n", "r.csv:2:1: there is no column 'body' or 'z'"},
           {"time,body,x,y,z,qx,qy,qz\n", "r.csv:1:1: there is no column 'qw'"},
           {"time,body,x,y,z,X\n", "r.csv:1:11: there are two columns 'x'"},
           {"time,body,x (ft),y,z\n", "r.csv:1:11: a position must be in m, cm or mm, not 'ft'"},
           {"time,body,x (m),y (cm),z\n", "r.csv:1:17: this column is in cm, but"},
           {header + "0,ü,1,two,3\n", "r.csv:2:7: 'y' must be a number, not 'two'"},
           {header + "0:01,a,1,2,3\n", "r.csv:2:1: 'time' must be a number of seconds, not '0:01'"},
           {header + "#N/A,a,1,2,3\n", "r.csv:2:1: 'time' must be a number of seconds, not '#N/A'"},
           {header + "s,,m,m,m\n0,a,1,2,3\n", "r.csv:2:1: this row has no numbers; if it gives units,"},
           {R"({"time": 0, "body": "a", "p": [1, 2, 3]})"
            "\n[",
            "r.csv:2:1: this is a list"},
           {header + "0,a,1,,3\n", "r.csv:2:7: this row has no 'y'"},
           {header + "0,a,1,2,3\n1,a,1",
            "r.csv:3:1: this row is cut short: it has 3 cells, and the header 5"},
           {header + "0,a,1,5,2,3\n",
            "r.csv:2:1: this row has 6 cells, and the header 5; with decimal commas,"},
           {header + "0,\"a,1,2,3\n1,a,1,2,3\n", "r.csv:2:1: a quote in this row is never closed"},
           {"time,body,x,y,z,note\n0,a,1,2,3,\"hm\n1,a,1,2,3,\n2,a,1,2,3,5\" nail\n",
            "r.csv:2:1: a quote in this row runs on into a cell on line 4"},
           {header + "0,a,1,2,3\n# so,\"hm\n1,a,1,2,3\n", "r.csv:3:1: a quote in this row is never closed"},
           {"time,body,x,y (cm),z\n0,a,1,2,3\n",
            "r.csv:1:13: this column has a unit; give it on all of x, y and z"},
           {"time,body,x,y,z,teleported\n1,a,1,2,3,\n1,a,9,2,3,true\n",
            "r.csv:3:1: 'a' has another pose at 1 s on line 2; write one row for a step with a teleport"},
           {R"({"time": 0, "body": "a", "position": {"x": 1, "y": 2}})",
            "r.csv:1:1: 'position' must be a list of 3 numbers, or an object with x, y and z"},
           {R"({"time": 0, "body": "a", "pos": [1, 2, 3]})",
            "r.csv:1:1: this row has no 'x'; give 'x', 'y' and 'z', or 'p'"},
           {header + "1,a,1,2,3\n0,a,1,2,3\n",
            "r.csv:3:1: time goes back for 'a', from 1 s on line 2 to 0 s"},
           {header + "1,a,1,2,3\n1,a,1,2,4\n", "r.csv:3:1: 'a' has another pose at 1 s on line 2"},
           {"time,body,x,y,z,qx,qy,qz,qw\n0,a,1,2,3,0,90,0,0\n",
            "r.csv:2:11: qx, qy, qz and qw must be a unit quaternion"},
           {"time,body,x,y,z,qx,qy,qz,qw\n0,a,1,2,3,0,0\n", "r.csv:2:1: a rotation needs all of"},
           {R"({"time": 0, "body": "a", "p": [1, 2]})", "r.csv:1:1: 'p' must be a list of 3 numbers"},
           {R"({"time": 0, "body": "a", "x": 0, "p": [1, 2, 3]})", "r.csv:1:1: this line gives 'x' twice"},
           {R"({"time": 0, "p": [1, 2, 3]})", "r.csv:1:1: this row has no 'body'"},
           {"\n{\"time\": 0,5}", "r.csv:2:12: this line is not JSON from here on"},
           {R"({"time": 0, "body": "a", "p": [nan, 2, 3]})",
            "r.csv:1:32: this line is not JSON from here on; write NaN,"},
           {R"({"time": 0, "time": 1})", "r.csv:1:13: this line gives this key twice"},
           {"{\"p\": " + std::string(100'000, '['), "r.csv:1:1: this line is nested deeper than 64 levels"},
           {"time,body,x,y,z,note\n0,a,1,2,3,\"hm\n1,\"a\",1,2,3,\n",
            "r.csv:2:1: a quote in this row runs on into a cell on line 3"},
           {"time,body,x,y,z,hold_x\n0,a,1,2,3,4\n", "r.csv:2:1: a hold point needs all of"},
           {"{\n\"time\": 0}", "r.csv:1:1: this line ends too soon"},
       }) {
    const std::string& input = text;
    EXPECT_THAT(refusal_of([&] { log_of(input); }), StartsWith(message));
  }
}

TEST(Reading, NeverGuessesAnEncoding) {
  const auto read = [](const std::string& bytes, const char* encoding) {
    std::string meaning;
    const std::string refusal =
        refusal_of([&] { meaning = meaning_of(parse_motion_log(bytes, "r.csv", {}, {}, encoding)); });
    return refusal == "ok" ? meaning : refusal;
  };
  const std::string clean = read(plain_csv, "");
  EXPECT_EQ(read(plain_csv + "# 20\xB0\n", ""),
            "r.csv:4:5: byte 0xB0 is not UTF-8; save the file as UTF-8, or name its encoding, as in "
            "'--encoding windows-1252'");
  const std::string latin = replaced(plain_csv, {{"ü", "\xFC"}});
  EXPECT_EQ(read(latin, "windows-1252"), clean);
  EXPECT_EQ(read(replaced(plain_csv, {{"ü", "\x81"}}), "cp850"), clean);
  EXPECT_THAT(read(latin, "klingon"), StartsWith("r.csv: there is no encoding 'klingon'"));

  std::string wide;
  for (const char c : latin) wide += std::string{c, '\0'};
  EXPECT_EQ(read("\xFF\xFE" + wide, ""), clean);
  EXPECT_EQ(read("\xFF\xFE" + wide, "windows-1252"), clean);
  EXPECT_EQ(read(wide, "UTF-16LE"), clean);
  EXPECT_THAT(read(wide, ""), EndsWith("as in '--encoding UTF-16LE'"));
  EXPECT_THAT(read("\xFF\xFE" + wide + "x", ""), StartsWith("r.csv:4:1: byte 0x78 is not UTF-16"));
}

TEST(Reading, NeverGuessesWhatAMarkMeans) {
  const auto refusal = [](const std::string& rows) {
    return refusal_of([&] { log_of("time;body;x;y;z\n" + rows); });
  };
  EXPECT_THAT(refusal("0;a;1,250;2;3\n"),
              StartsWith("r.csv:2:5: the comma in '1,250' could mark decimals or thousands"));
  EXPECT_THAT(refusal("0;a;1.250;2;3\n"), StartsWith("r.csv:2:5: the point in '1.250' could mark"));
  EXPECT_THAT(refusal("0,5;a;1;2;3\n1;a;1.250;2;3\n"),
              StartsWith("r.csv:3:5: '1.250' has a point, but '0,5' on line 2 has a comma"));
  EXPECT_THAT(refusal("0;a;1.25.0;2;3\n"), HasSubstr("must be a number"));
  EXPECT_EQ(meaning_of(log_of("time;body;x;y;z\n0;a;1,250;0,125;3\n")), "a 0: 1.25 0.125 3; ");
}

TEST(Reading, ConvertsAxesSoThatATurnStillTakesPointsWhereItDid) {
  const Quat turn = from_euler({20, 50, -70});
  const Vec3 point{100, 200, 300};
  const auto sample = [&](Vec3 p, const Conventions& conventions) {
    return log_of(fmt::format("time,body,x,y,z,qx,qy,qz,qw\n0,a,{},{},{},{},{},{},{}", p.x, p.y, p.z, turn.x,
                              turn.y, turn.z, turn.w),
                  conventions)
        .bodies[0]
        .samples[0];
  };
  for (const auto& [conventions, expected] :
       std::vector<std::pair<Conventions, Vec3>>{{{.z_up = true}, {100, 300, -200}},
                                                 {{.left_handed = true}, {100, 200, -300}},
                                                 {{true, true, 0.01}, {1, 3, 2}}}) {
    const Sample converted = sample(point, conventions);
    EXPECT_EQ(converted.position, expected);
    EXPECT_LT(length(*converted.rotation * converted.position - sample(turn * point, conventions).position),
              1e-9);
  }
}

TEST(Reading, WarnsOfARotationThatItDoesNotRead) {
  const auto warnings = [](const std::string& headings, const std::string& cells = "") {
    return lines_of(log_of("time,body,x,y,z," + headings + "\n0,a,1,2,3," + cells).warnings);
  };
  for (const std::string heading : {"rx", "Rot.X", "Yaw (deg)", "roll", "quat_w", "localRotation"})
    EXPECT_THAT(warnings(heading), ElementsAre(StartsWith("r.csv:1:17: '" + heading + "' is not read")));
  EXPECT_THAT(warnings("controller,protocol,vx"), IsEmpty());
  EXPECT_THAT(warnings("yaw,qx,qy,qz,qw", "0,0,0,0,1"), IsEmpty());

  const std::string row = R"({"time": 0, "body": "a", "p": [1, 2, 3], "rotation": )";
  EXPECT_THAT(lines_of(log_of(row + "[0, 1, 0, 0]}").warnings),
              ElementsAre(HasSubstr("'rotation' is not read")));
  const MotionLog unity = log_of(row + R"({"w": 0, "x": 0, "y": 1, "z": 0}})");
  EXPECT_THAT(unity.warnings, IsEmpty());
  EXPECT_EQ(unity.bodies[0].samples[0].rotation, (Quat{0, 1, 0, 0}));
}

TEST(Reading, IgnoredRowsNeedNotMakeSense) {
  const std::string text = plain_csv + "1,Debris(Clone),1,1,0\n1,Debris(Clone),2,1,0\n0,debris 2,?,,\n";
  EXPECT_EQ(meaning_of(parse_motion_log(text, "r.csv", {}, {"Debris*"})), meaning_of(log_of(plain_csv)));
  EXPECT_EQ(refusal_of([&] { parse_motion_log(text, "r.csv", {}, {"*"}); }),
            "r.csv: --ignore leaves out every row");
}

}  // namespace
}  // namespace carrysim::test
