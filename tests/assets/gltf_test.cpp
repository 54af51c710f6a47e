#include "assets/assets.hpp"

namespace carrysim::test {
namespace {

/// A unit square in the XY plane: four positions, then six 16-bit indices.
const std::string square_buffer =
    packed<float>({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}) + packed<std::uint16_t>({0, 1, 2, 0, 2, 3});

const std::string square_json = R"({"asset": {"version": "2.0"},
  "scenes": [{"nodes": [0]}],
  "nodes": [{"mesh": 0}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
  "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}],
  "buffers": [{"byteLength": 60}]})";

class Gltf : public LevelFolder {
 protected:
  Mesh square_with(Replacements edits, const std::string& keys = "",
                   const std::string& buffer = square_buffer) const {
    write("a.glb", glb(replaced(square_json, edits), buffer));
    return mesh("file: a.glb" + keys);
  }

  std::string refusal_of(const std::string& bytes) const {
    write("a.glb", bytes);
    return refusal("mesh: {file: a.glb}");
  }
};

TEST_F(Gltf, ReadsAllThreeWaysToStoreABuffer) {
  const Mesh binary = square_with({});
  EXPECT_EQ(area_of(binary), 1);
  write("art/my square.bin", square_buffer);
  const std::string base64 = shell("base64 -w0 'art/my square.bin'").out;
  for (const std::string& uri :
       {std::string("my%20square.bin"), "data:application/octet-stream;base64," + base64}) {
    write("art/a.gltf",
          replaced(square_json, {{R"("byteLength": 60)", R"("byteLength": 60, "uri": ")" + uri + '"'}}));
    EXPECT_EQ(mesh("file: art/a.gltf").vertices, binary.vertices);
  }
}

TEST_F(Gltf, ComposesTransformsFromTheRootDown) {
  const Replacements::value_type nodes{R"([{"mesh": 0}])", R"([
    {"name": "wing", "translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1, 2]},
    {"name": "wall", "mesh": 0, "scale": [2, 3, 1], "translation": [1, 0, 0]},
    {"name": "ramp", "mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 4, 0, 0, 0, 1, 0, 0, 5, 0, 1]},
    {"name": "in no scene", "mesh": 0, "translation": [99, 0, 0]}])"};
  // A quarter turn about Y takes X to -Z, and Z to X.
  expect_bounds(square_with({nodes}, ", node: wall"), {10, 0, -3}, {10, 3, -1});
  expect_bounds(square_with({nodes}, ", node: ramp"), {10, 5, -1}, {14, 6, 0});
  expect_bounds(square_with({nodes}, ", node: wing"), {10, 0, -3}, {14, 6, 0});
  expect_bounds(square_with({nodes}), {10, 0, -3}, {14, 6, 0});
  expect_bounds(square_with({nodes, {R"("scenes": [{"nodes": [0]}],)", ""}}), {10, 0, -3}, {100, 6, 0});
}

TEST_F(Gltf, ReadsStripsFansAndUnindexedTriangles) {
  EXPECT_EQ(area_of(square_with({{R"("indices": 1)", R"("mode": 6)"}})), 1);
  EXPECT_EQ(area_of(square_with({{R"("indices": 1)", R"("mode": 4)"}})), 0.5);
  EXPECT_THAT(square_with({{R"("indices": 1)", R"("mode": 5)"}}).triangles,
              ElementsAre(std::array{0, 1, 2}, std::array{1, 2, 3}));
  EXPECT_THROW(square_with({{R"("indices": 1)", R"("mode": 1)"}}), InputError);
}

TEST_F(Gltf, ReadsQuantizedInterleavedAndSparsePositions) {
  const std::string shorts = packed<std::int16_t>(
      {0, 0, 0, 7, 7, 7, -32767, 0, 0, 7, 7, 7, -32767, 32767, 0, 7, 7, 7, 0, 32767, 0, 7, 7, 7});
  expect_bounds(square_with({{"5126", R"(5122, "normalized": true)"},
                             {R"("byteLength": 48)", R"("byteLength": 48, "byteStride": 12)"}},
                            "", shorts + square_buffer.substr(48)),
                {-1, 0, 0}, {0, 1, 0});
  // The second index is 1, and the three floats from the fifth on are (0, 0, 1).
  expect_bounds(square_with({{R"("count": 4)", R"("count": 4, "sparse": {"count": 1,
      "indices": {"bufferView": 1, "byteOffset": 2, "componentType": 5123},
      "values": {"bufferView": 0, "byteOffset": 16}})"}}),
                {0, 0, 0}, {1, 1, 1});
}

TEST_F(Gltf, IgnoresMissingAndBrokenLooks) {
  EXPECT_EQ(area_of(square_with({{R"("scenes")", R"("extensionsRequired": ["KHR_texture_basisu"],
      "images": [{"uri": "gone.png"}, {"bufferView": 9}, {"uri": "data:image/png;base64,AAAA"}],
      "materials": [7], "textures": [{"source": 9}], "scenes")"}})),
            1);
}

TEST_F(Gltf, IgnoresBrokenLightsAndBuffersThatHoldNoGeometry) {
  EXPECT_EQ(area_of(square_with(
                {{R"("scenes")", R"("extensionsRequired": ["KHR_lights_punctual"],
      "extensionsUsed": ["EXT_unknown"], "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot"}]}}, "scenes")"},
                 {R"("byteLength": 60})", R"("byteLength": 60}, {"byteLength": 8, "uri": "gone.bin"})"}})),
            1);
}

TEST_F(Gltf, AHiddenNodeStillCollides) {
  EXPECT_EQ(
      area_of(square_with(
          {{R"("scenes")", R"("extensionsRequired": ["KHR_node_visibility", "GODOT_single_root"], "scenes")"},
           {R"("mesh": 0)", R"("mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}})"}})),
      1);
}

TEST_F(Gltf, ABufferMayBeLongerThanItSays) {
  write("a.gltf", replaced(square_json, {{R"("byteLength": 60)", R"("byteLength": 60, "uri": "a.bin")"}}));
  write("a.bin", square_buffer + std::string(100, 'x'));
  EXPECT_EQ(area_of(mesh("file: a.gltf")), 1);
  write("a.bin", square_buffer.substr(0, 59));
  EXPECT_THAT(refusal("mesh: {file: a.gltf}"), EndsWith("buffer 0 has 59 bytes, not 60"));
}

TEST_F(Gltf, ASkinnedMeshFollowsItsJointsAndNotItsNode) {
  // Every vertex follows joint 1, which was bound at y = 2, and joint 0 with the rest of its weight.
  const auto with = [&](const std::string& joint, std::uint8_t weight) {
    std::string buffer = square_buffer + packed<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}) +
                         packed<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1});
    for (int i = 0; i < 4; ++i)
      buffer += packed<std::uint8_t>({1, 0, 0, 0, weight, static_cast<std::uint8_t>(255 - weight), 0, 0});
    const std::string nodes =
        R"([{"children": [1, 2]}, {"mesh": 0, "skin": 0, "translation": [50, 0, 0]}, )" + joint +
        R"(], "skins": [{"joints": [0, 2], "inverseBindMatrices": 2}])";
    return square_with(
        {{R"([{"mesh": 0}])", nodes},
         {R"("POSITION": 0)", R"("POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4)"},
         {R"("SCALAR"})", R"("SCALAR"}, {"bufferView": 2, "componentType": 5126, "count": 2, "type": "MAT4"},
                          {"bufferView": 3, "componentType": 5121, "count": 4, "type": "VEC4"},
                          {"bufferView": 3, "byteOffset": 4, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC4"})"},
         {R"("byteLength": 12})", R"("byteLength": 12}, {"buffer": 0, "byteOffset": 60, "byteLength": 128},
                          {"buffer": 0, "byteOffset": 188, "byteLength": 32, "byteStride": 8})"},
         {R"("byteLength": 60)", R"("byteLength": 220)"}},
        "", buffer);
  };
  expect_bounds(with(R"({"translation": [0, 2, 0]})", 255), {0, 0, 0}, {1, 1, 0});
  expect_bounds(with(R"({"translation": [0, 2, 5]})", 255), {0, 0, 5}, {1, 1, 5});
  expect_bounds(with(R"({"translation": [0, 2, 5]})", 51), {0, 0, 1}, {1, 1, 1});
}

TEST_F(Gltf, TakesWholeNumbersWithADecimalPoint) {
  EXPECT_EQ(area_of(square_with({{R"("indices": 1)", R"("indices": 1.0)"},
                                 {R"("byteOffset": 48)", R"("byteOffset": 4.8e1)"}})),
            1);
}

TEST_F(Gltf, FindsABufferWhoseNameIsNotEscaped) {
  for (const std::string name : {"a+b.bin", "100%.bin", "50%25.bin"}) {
    write(name, square_buffer);
    write("a.gltf",
          replaced(square_json, {{R"("byteLength": 60)", R"("byteLength": 60, "uri": ")" + name + '"'}}));
    EXPECT_EQ(area_of(mesh("file: a.gltf")), 1) << name;
  }
}

TEST_F(Gltf, NamesTheCompressionThatItCannotRead) {
  const auto with = [&](const std::string& key, const std::string& extension) {
    const std::string listed = fmt::format(R"("{}": ["{}"], "scenes")", key, extension);
    return refusal_of(
        glb(replaced(square_json, {{R"("scenes")", listed}, {R"("bufferView": 0, )", ""}}), square_buffer));
  };
  EXPECT_THAT(
      with("extensionsRequired", "KHR_draco_mesh_compression"),
      EndsWith("a.glb: it uses Draco compression (KHR_draco_mesh_compression), which carrysim cannot read; "
               "export it without"));
  EXPECT_THAT(with("extensionsUsed", "KHR_draco_mesh_compression"), HasSubstr("Draco"));
  EXPECT_THAT(with("extensionsRequired", "EXT_meshopt_compression"),
              HasSubstr("it uses meshopt compression"));
}

TEST_F(Gltf, ChecksEveryIndexAndOffset) {
  for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
           {R"("count": 4)", R"("count": 5)", "an accessor reaches past the end of buffer view 0"},
           {R"("count": 4)", R"("count": 3)", "an index names vertex 3 of 3"},
           {R"("count": 4)", R"("count": 4000000000000)", "more triangles than the limit of 1000000"},
           {R"("count": 4)", R"("count": 4, "byteOffset": 18446744073709551615)", "reaches past the end"},
           {R"("byteLength": 12)", R"("byteLength": 13)", "buffer view 1 reaches past the end of its buffer"},
           {R"("POSITION": 0)", R"("POSITION": 7)", "there is no accessor 7"},
           {R"("POSITION": 0)", R"("POSITION": 1)", "accessor 1 has the wrong type"},
           {R"("mesh": 0)", R"("mesh": 2)", "there is no mesh 2"},
           {R"("mesh": 0)", R"("children": [0])", "node 0 has two parents, or is its own ancestor"},
           {R"("mesh": 0)", R"("mesh": 0, "scale": [2])", "the scale of node '' must be 3 numbers"},
           {R"("mesh": 0)", R"("extensions": {"EXT_mesh_gpu_instancing": {"a": 1}})",
            "it uses GPU instancing"},
           {R"("mesh": 0)", R"("mesh": )" + std::string(100'000, '[') + std::string(100'000, ']'),
            "'mesh' must be a whole number from 0 up, not a list"},
           {R"("byteLength": 60)", R"("byteLength": 0)", "a buffer is empty"},
           {R"("byteLength": 60)", R"("byteLength": 60, "uri": "gone.bin")",
            "gone.bin: there is no such file"},
           {R"("nodes": [{)", R"("nodes" [{)", "the glTF is broken: parse error at line 3"},
           {R"("indices": 1)", R"("indices": 1.5)", "'indices' must be a whole number from 0 up, not '1.5'"},
           {R"("mesh": 0)", R"("mesh": "0")", "'mesh' must be a whole number"},
           {R"("mesh": 0)", R"("mesh": 0, "scale": ["2", 2, 2])", "'scale' must hold numbers"},
           {R"("byteLength": 60)", R"("byteLength": 64)", "buffer 0 has 60 bytes, not 64"},
           {R"("scenes")", R"("extensionsRequired": ["EXT_bent"], "scenes")",
            "it requires the extension 'EXT_bent'"},
           {"2.0", "1.0", "this is glTF 1; export it as glTF 2"},
       }) {
    EXPECT_THAT(refusal_of(glb(replaced(square_json, {{from, to}}), square_buffer)), HasSubstr(message));
  }
}

TEST_F(Gltf, RefusesAFileThatIsCutShortAnywhere) {
  const std::string whole = glb(square_json, square_buffer);
  EXPECT_THAT(refusal_of("glTF" + packed<std::uint32_t>({1, 99})),
              EndsWith("this is glTF 1; export it as glTF 2"));
  for (std::size_t size = 4; size < whole.size(); size += 13)
    EXPECT_THAT(refusal_of(whole.substr(0, size)), EndsWith("a.glb: the file is cut short"));
}

}  // namespace
}  // namespace carrysim::test
