#include <fmt/core.h>

#include <set>

#include "carry/model_type.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "load/directory.hpp"
#include "load/passes.hpp"
#include "scenario/caps.hpp"

namespace carrysim::load {
namespace {

constexpr Wanted a_body{.noun = "body", .bodies = true};
constexpr Wanted a_player{.noun = "player", .players = true};
constexpr Wanted an_entity{.noun = "body or player", .bodies = true, .players = true};
constexpr Wanted a_movable{.noun = "body or player", .bodies = true, .players = true, .dynamic_only = true};
constexpr Wanted some_bodies{.noun = "body or pile", .bodies = true, .groups = true};
constexpr Wanted some_props{.noun = "body or pile", .bodies = true, .groups = true, .dynamic_only = true};
constexpr Wanted anything{.noun = "body, pile or player", .bodies = true, .players = true, .groups = true};

constexpr Wanted any_mover{
    .noun = "body, pile or player", .bodies = true, .players = true, .groups = true, .dynamic_only = true};

class Resolver {
 public:
  Resolver(Scenario& scenario, Diagnostics& problems)
      : scenario_(scenario), problems_(problems), names_(scenario, problems) {}

  void run() {
    resolve_layers();
    for (Joint& joint : scenario_.joints) resolve(joint);
    for (Player& player : scenario_.players) {
      check_update(player);
      int numbered = 0;
      if (resolve(player.script, numbered) > caps::script_steps) {
        problems_.add(player.where,
                      fmt::format("with its repeats, this script has more than the limit of {:.0f} steps",
                                  caps::script_steps));
      }
    }
    std::ranges::stable_sort(scenario_.timeline, {}, &Incident::at);
    for (Incident& entry : scenario_.timeline) resolve(entry);
    mark_late_spawns();
    for (Expectation& expectation : scenario_.expect) resolve(expectation);
    for (FailurePattern& pattern : scenario_.expect_failure) resolve(pattern);
    for (FailurePattern& pattern : scenario_.allow_failure) resolve(pattern);
    if (scenario_.trace.bodies) {
      for (Ref& ref : *scenario_.trace.bodies) names_.look_up(ref, any_mover);
    }
    resolve_recorded();
    check_limits();
  }

 private:
  /// A layer exists once something is on it, so a misspelled one is caught where it is collided with.
  void resolve_layers() {
    std::vector<Layers*> all;
    for (Body& body : scenario_.bodies) all.push_back(&body.layers);
    for (Player& player : scenario_.players) all.push_back(&player.layers);
    std::set<std::string> names{"default"};
    if (scenario_.world.rules == PhysicsRules::godot) add_godot_layers(names);
    for (const Layers* layers : all) {
      for (const Ref& layer : layers->member_of) names.insert(layer.name);
    }
    if (names.size() > caps::layers) {
      return problems_.add(scenario_.where, fmt::format("{} layers are more than the limit of {}",
                                                        names.size(), caps::layers));
    }
    scenario_.layer_names.assign(names.begin(), names.end());
    for (Layers* layers : all) {
      look_up_layers(layers->member_of);
      if (layers->collides_with) look_up_layers(*layers->collides_with);
    }
    for (Body& body : scenario_.bodies) {
      if (body.carryable) look_up_layers(body.carryable->ignore_layers_when_carried);
    }
  }

  /// Godot's numbered layers always exist.
  static void add_godot_layers(std::set<std::string>& names) {
    for (int number = 1; number <= 32; ++number) names.insert(std::to_string(number));
  }

  void look_up_layers(std::vector<Ref>& layers) {
    const std::vector<std::string>& known = scenario_.layer_names;
    for (Ref& layer : layers) {
      if (scenario_.world.rules == PhysicsRules::godot && layer.name == "1") layer.name = "default";
      if (const auto found = std::ranges::find(known, layer.name); found != known.end()) {
        layer.ids = {static_cast<EntityId>(found - known.begin())};
      } else if (layer) {
        problems_.add(layer.where, fmt::format("nothing is on layer {}{}", quote(layer.name),
                                               suggestion(layer.name, known)));
      }
    }
  }

  void resolve(Joint& joint) {
    names_.look_up(joint.body, {.noun = "body", .bodies = true, .dynamic_only = true});
    for (const std::string& name : {joint.name, joint.body.name}) {
      joints_[name].insert(static_cast<EntityId>(&joint - scenario_.joints.data()));
    }
    names_.look_up(joint.other, a_body);
    if (joint.body && joint.body.name == joint.other.name)
      problems_.add(joint.other.where, "a joint needs two bodies");
  }

  /// Returns how many steps there are with every repeat unrolled.
  double resolve(std::vector<Step>& steps, int& numbered) {
    double unrolled = 0;
    for (Step& step : steps) {
      step.number = ++numbered;
      names_.look_up(step.relative_to, a_body);
      if (auto* grab = std::get_if<action::Grab>(&step.action);
          grab != nullptr && grab->body.name != "auto") {
        names_.look_up(grab->body, a_body);
      }
      if (auto* walk = std::get_if<action::WalkTo>(&step.action))
        look_up_place(walk->target, scenario_, true, problems_);
      if (auto* look = std::get_if<action::LookAt>(&step.action))
        look_up_place(look->target, scenario_, true, problems_);
      if (auto* wait = std::get_if<action::WaitUntil>(&step.action)) resolve(wait->condition);
      const auto* repeat = std::get_if<action::Repeat>(&step.action);
      unrolled += 1 + (repeat != nullptr ? repeat->times * resolve(step.steps, numbered) : 0);
    }
    return unrolled;
  }

  void resolve(Condition& condition) {
    names_.look_up(condition.body, some_bodies);
    names_.look_up(condition.player, a_player);
    names_.look_up(condition.relative_to, an_entity);
    names_.look_up(condition.standing_on, some_bodies);
    names_.look_up(condition.touching, anything);
    names_.look_up(condition.other, anything);
  }

  void resolve(Incident& entry) {
    if (scenario_.duration > 0 && scenario_.tick_at(entry.at) >= scenario_.last_tick())
      too_late(entry.where, entry.at);
    std::visit(Overloaded{
                   [](std::monostate) {},
                   [&](incident::Remove& action) { names_.look_up(action.target, anything); },
                   [&](incident::Spawn& action) { names_.look_up(action.target, some_bodies); },
                   [&](incident::Teleport& action) { names_.look_up(action.target, a_movable); },
                   [&](incident::Impulse& action) { names_.look_up(action.target, some_props); },
                   [&](incident::Damage& action) { names_.look_up(action.target, some_props); },
                   [&](incident::Detach& action) { look_up_joints(action.target); },
               },
               entry.action);
    const auto* teleport = std::get_if<incident::Teleport>(&entry.action);
    if (teleport != nullptr && teleport->target.id() < scenario_.bodies.size() &&
        (entry.yaw || entry.with_load)) {
      problems_.add(teleport->target.where,
                    fmt::format("{} is a body, but '{}' needs a player", quote(teleport->target.name),
                                entry.yaw ? "yaw" : "with_load"));
    }
  }

  void look_up_joints(Ref& target) {
    std::vector<std::string> known;
    for (const auto& [name, joints] : joints_) known.push_back(name);
    if (const std::vector<std::string> matches = paths_matching(target.name, known); matches.size() == 1)
      target.name = matches.front();
    if (const auto found = joints_.find(target.name); found != joints_.end()) {
      target.ids.assign(found->second.begin(), found->second.end());
    } else if (target) {
      problems_.add(target.where, fmt::format("there is no joint or limb named {}{}", quote(target.name),
                                              suggestion(target.name, known)));
    }
  }

  /// A body starts absent if it is spawned before it is ever removed.
  void mark_late_spawns() {
    std::set<EntityId> removed;
    for (const Incident& entry : scenario_.timeline) {
      if (const auto* remove = std::get_if<incident::Remove>(&entry.action)) {
        removed.insert(remove->target.ids.begin(), remove->target.ids.end());
      } else if (const auto* spawn = std::get_if<incident::Spawn>(&entry.action)) {
        for (const EntityId id : spawn->target.ids) {
          if (!removed.contains(id)) scenario_.bodies[id].spawned_later = true;
        }
      }
    }
  }

  void resolve(Expectation& expectation) {
    resolve(expectation.condition);
    const Span span = expectation.during.value_or(Span{});
    for (const double time : {expectation.at.value_or(0), span.from, span.to}) {
      if (scenario_.duration > 0 && scenario_.tick_at(time) > scenario_.last_tick())
        too_late(expectation.where, time);
    }
    if (!expectation.id.empty() && !expectation_ids_.insert(expectation.id).second) {
      problems_.add(expectation.where,
                    fmt::format("another expectation has the id {}", quote(expectation.id)));
    }
  }

  void resolve(FailurePattern& pattern) {
    names_.look_up(pattern.body, anything);
    names_.look_up(pattern.other, anything);
    if (pattern.id.empty() || expectation_ids_.contains(pattern.id)) return;
    problems_.add(pattern.where,
                  fmt::format("no expectation has the id {}{}", quote(pattern.id),
                              suggestion(pattern.id, {expectation_ids_.begin(), expectation_ids_.end()})));
  }

  void resolve_recorded() {
    std::set<std::string> aliases;
    for (Recorded& entry : scenario_.recorded) {
      Ref ref{entry.name, entry.where};
      names_.look_up(ref, an_entity);
      entry.id = ref.id();
      if (!entry.alias && ref.name != entry.name) entry.alias = entry.name;
      if (entry.alias && !aliases.insert(*entry.alias).second)
        problems_.add(entry.where, "another body or player is recorded as " + quote(*entry.alias));
    }
  }

  void check_update(const Player& player) {
    if (player.carry.update != CarryUpdate::frame) return;
    if (player.carry.model->needs_ticks) {
      problems_.add(player.where, player.carry.model->title() +
                                      " works around each physics step, so it cannot take 'update: frame'");
    } else if (!scenario_.world.frames.rate) {
      problems_.add(player.where, "'update: frame' needs 'world.frame_rate'");
    }
  }

  /// Refuses limits that could never apply, and so would only seem to guard something.
  void check_limits() {
    check_rules(scenario_.limits, true, true, true);
    for (const Player& player : scenario_.players) check_rules(player.limits, true, false, true);
    for (const Pile& pile : scenario_.piles) check_rules(pile.piece.limits, true, true, false);
    for (const Body& body : scenario_.bodies) {
      if (body.groups.empty())
        check_rules(body.limits, body.type == BodyType::dynamic, body.type == BodyType::dynamic, false);
    }
  }

  void check_rules(const Limits& limits, bool shakes, bool floats, bool has_script) {
    for (const LimitRule& rule : limits) {
      if (rule.during && scenario_.duration > 0 && rule.during->from > scenario_.duration)
        too_late(rule.where, rule.during->from);
      if (rule.jitter && !shakes)
        problems_.add(rule.where, "'jitter' is measured only for dynamic bodies and players");
      if ((rule.launch || rule.lost) && !shakes)
        problems_.add(rule.where, "'launch' and 'lost' are checked only for dynamic bodies and players");
      if ((rule.joint || rule.joint_angle) && has_script && !floats)
        problems_.add(rule.where, "a player has no joints");
      if (rule.floating && !floats)
        problems_.add(rule.where, "'floating' is checked only for dynamic bodies");
      if (rule.script && !has_script) problems_.add(rule.where, "'script' is checked only for players");
    }
  }

  void too_late(const Location& where, double time) {
    problems_.add(
        where, fmt::format("{} s is too late: the run ends at {} s", exact(time), exact(scenario_.duration)));
  }

  Scenario& scenario_;
  Diagnostics& problems_;
  Directory names_;
  std::map<std::string, std::set<EntityId>> joints_;  ///< By their own names and by those of their limbs.
  std::set<std::string> expectation_ids_;
};

}  // namespace

void resolve(Scenario& scenario, Diagnostics& problems) { Resolver(scenario, problems).run(); }

}  // namespace carrysim::load
