#include "carry/plugin/plugins.hpp"
#include "core/json_text.hpp"

namespace carrysim::test {
namespace {

constexpr std::array<const char*, 4> grip_styles{"loose", "TwoHanded", "no", nullptr};

const std::vector<carrysim_setting> declared_settings{
    {"stiffness", "In N/m.", 5, 1, 100},
    {.name = "rays", .default_value = 3, .type = CARRYSIM_INTEGER},
    {.name = "snaps", .default_value = 1, .type = CARRYSIM_BOOLEAN},
    {.name = "style", .type = CARRYSIM_CHOICE, .choices = grip_styles.data()},
    {"gate", "Also a key of velocity_spring, where it is a word.", 0.5, 0, 1},
};

Scenario with_carry(const std::string& keys) {
  return parse_scenario("duration: 1\nplayers:\n  ann:\n    carry: {" + keys + "}\n", "s.yaml", {},
                        with_idle_model(declared_settings));
}

template <class Load>
std::string refusal_by(const Load& load) {
  try {
    load();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string recorded_carry(const Node& settings) {
  return to_json(*settings.find("players")->find("ann")->find("carry"));
}

TEST(ModelSettings, ReachTheModelInTheOrderDeclared) {
  const auto values = [](const std::string& keys) {
    const CarrySettings carry = with_carry(keys).players[0].carry;
    std::vector<double> found;
    for (const ModelKey& key : carry.model->keys) found.push_back(carry.values.at(key.name));
    return found;
  };
  EXPECT_THAT(values("model: mine"), ElementsAre(5, 3, 1, 0, 0.5));
  EXPECT_THAT(values("gate: 1, style: twohanded, snaps: off, rays: -2, stiffness: 7.5, model: Mine"),
              ElementsAre(7.5, -2, 0, 1, 1));
  EXPECT_EQ(values("model: mine, style: no")[3], 2);
}

TEST(ModelSettings, AreCheckedLikeOurOwn) {
  for (const auto& [keys, words] : std::vector<std::pair<std::string, std::string>>{
           {"model: mine, stiffness: 101", "s.yaml:4:37: 'stiffness' must be from 1 to 100, not '101'"},
           {"model: mine, stifness: 2", "s.yaml:4:26: unknown key 'stifness', did you mean 'stiffness'?"},
           {"model: mine, rays: 1.5", "'rays' must be a whole number"},
           {"model: mine, snaps: 2", "'snaps' must be true or false"},
           {"model: mine, style: lose", "did you mean 'loose'?"},
           {"model: mine, gate: always", "'gate' must be a number"},
           {"model: mine, orientation: keeps", "did you mean 'keep'?"},
           {"model: velocity_spring, gate: 0.5", "'gate' must be when_blocked, off or always"},
           {"model: mime, stiffness: 2", "did you mean 'mine'?"},
       }) {
    const std::string refusal = refusal_by([&keys = keys] { with_carry(keys); });
    EXPECT_THAT(refusal, AllOf(HasSubstr(words), Not(HasSubstr("\n"))));
  }
}

TEST(ModelSettings, WithoutThePluginOneErrorSaysWhatIsMissing) {
  EXPECT_THAT(refusal_by([] { parse_scenario(cube_yaml, "s.yaml", {"players.ann.carry.stiffness=2"}); }),
              AllOf(StartsWith("s.yaml:8:20: 'model' must be force_spring"),
                    EndsWith("not 'mine'; a model of your own needs its plugin, given with --plugin")));
}

TEST(ModelSettings, AreRecordedOnlyForTheirOwnModel) {
  const Node settings = settings_of(with_carry("model: mine, style: TwoHanded, max_strength: 9"));
  EXPECT_EQ(recorded_carry(settings),
            R"({"model": "mine", "collide_with_carrier": false, "orientation": "free", )"
            R"("damping_frame": "world", "max_release_speed": "off", )"
            R"("stiffness": 5, "rays": 3, "snaps": true, "style": "TwoHanded", "gate": 0.5})");
  EXPECT_EQ(to_json(settings_of(scenario_from(settings, with_idle_model(declared_settings)))),
            to_json(settings));

  EXPECT_EQ(recorded_carry(settings_of(with_carry("model: raycast, stiffness: 7"))),
            recorded_carry(settings_of(
                parse_scenario("{duration: 1, players: {ann: {carry: {model: raycast}}}}", "s.yaml"))));
}

TEST(ModelSettings, ATraceLoadsWithoutThePluginAndKeepsTheCommonKeys) {
  const Node settings = settings_of(with_carry("model: mine, grip: [1, 2, 3]"));
  EXPECT_EQ(scenario_from(without_custom_models(settings)).players[0].carry.grip, (Vec3{1, 2, 3}));
}

TEST(ModelSettings, TheLeashIsOnIfTheModelAsks) {
  for (const std::uint32_t flags : {0U, std::uint32_t{CARRYSIM_LEASHED}}) {
    EXPECT_EQ(parse_scenario(cube_yaml, "s.yaml", {}, with_idle_model({}, flags)).players[0].leash.enabled,
              flags != 0);
  }
}

TEST(ModelDeclarations, AreRefusedWithTheirFlaw) {
  using Settings = std::vector<carrysim_setting>;
  for (const auto& [settings, words] : std::vector<std::pair<Settings, std::string>>{
           {{{"a.b"}}, "declares 'a.b' but a name is letters, digits and underscores"},
           {{{nullptr}}, "declares '' but a name is"},
           {{{"k"}, {"k"}}, "declares 'k' twice"},
           {{{"grip"}}, "declares 'grip', a key that every model already has"},
           {{{"k", "", 1, 1, 0}}, "with a min of 1 and a max of 0"},
           {{{"k", "", 0, 1, 2}}, "with a default of 0, outside its range from 1 to 2"},
           {{{"k", "", std::nan("")}}, "with a default of nan"},
           {{{"k", "", 0.5, 0, 0, CARRYSIM_INTEGER}}, "which is not a whole number"},
           {{{"k", "", 0, 0, 0, CARRYSIM_CHOICE}}, "as a choice of no words"},
           {{{"k", "", 3, 0, 0, CARRYSIM_CHOICE, grip_styles.data()}}, "outside its range from 0 to 2"},
           {{{"k", "", 0, 0, 0, 9}}, "with an unknown type"},
       }) {
    EXPECT_THAT(refusal_by([&settings = settings] { with_idle_model(settings); }), HasSubstr(words));
  }
  EXPECT_EQ(refusal_by([] { declare_model({.name = "m"}, "p.so"); }),
            "the model 'm' of p.so has no drive function");
  EXPECT_THAT(refusal_by([] { declare_model({.name = "my model"}, ""); }), HasSubstr("is misnamed"));
  EXPECT_THAT(refusal_by([] { declare_model({.name = "m", .flags = 128}, ""); }), HasSubstr("unknown flag"));
  EXPECT_THAT(refusal_by([] { declare_model({.name = "m", .setting_count = 1}, ""); }),
              HasSubstr("but no settings"));
  EXPECT_THAT(refusal_by([] { ModelCatalog({std::make_shared<ModelType>(ModelType{"Raycast"})}); }),
              HasSubstr("has the name of a built-in model"));
}

}  // namespace
}  // namespace carrysim::test
