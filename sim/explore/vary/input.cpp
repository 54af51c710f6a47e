#include <fmt/core.h>

#include "core/text.hpp"
#include "explore/vary/pattern.hpp"
#include "load/keys/record.hpp"

namespace carrysim::explore {
namespace {

enum class Gesture { flick, shove, jump, toss, reach, twist, crouch };

struct InputSettings {
  std::vector<Gesture> moves{Gesture::flick, Gesture::shove, Gesture::jump, Gesture::toss};
  int count = 4;
  double max_turn = 120;  ///< Degrees.
  double max_speed = 6;   ///< m/s.
  double max_throw = 15;  ///< m/s.
  double max_reach = 3;   ///< m.
};

InputSettings read_input(const Node& node) {
  using namespace load::keys;
  using I = InputSettings;
  static const auto moves = one_or_more(
      load::keys::choice<Gesture>({"flick", "shove", "jump", "throw", "reach", "twist", "crouch"}), 1);
  static const load::keys::Type<I> type =
      map_or(load::keys::Record<I>("input")
                 .key("moves", &I::moves, moves, "")
                 .key("count", &I::count, load::keys::integer({0, 1000}), "")
                 .key("max_turn", &I::max_turn, load::keys::number({0, 3600}), "")
                 .key("max_speed", &I::max_speed, load::keys::number({0, 1000}), "")
                 .key("max_throw", &I::max_throw, load::keys::number({0, 1000}), "")
                 .key("max_reach", &I::max_reach, load::keys::number({0.5, 1000}), "")
                 .type(),
             as(&I::moves, moves));
  InputSettings settings;
  Diagnostics problems;
  if (!load::keys::parse_boolean(node).value_or(false)) type.read(node, settings, problems);
  problems.throw_if_any();
  return settings;
}

/// Makes up one player's moves, and remembers where they leave the view.
class Improviser {
 public:
  Improviser(Node& script, const InputSettings& settings, const Dice& dice, double yaw, Location where)
      : script_(script),
        settings_(settings),
        dice_(dice),
        where_(std::move(where)),
        first_yaw_(yaw),
        yaw_(yaw) {
    for (const Node& step : script.items) {
      if (const Node* grab = step.find("grab")) load_ = grab->text;
      if (const Node* crouch = step.find("crouch")) crouches_ = load::keys::parse_boolean(*crouch) == true;
    }
  }

  /// `name` tells this move's dice from all others.
  void improvise(const std::string& name) {
    name_ = name;
    switch (settings_.moves[dice_.pick(name, settings_.moves.size())]) {
      case Gesture::flick: flick(); break;
      case Gesture::shove: shove(); break;
      case Gesture::jump: add("jump", number("speed", 2, 6)); break;
      case Gesture::toss: toss(); break;
      case Gesture::reach:
        add("hold_distance", number("distance", 0.5, settings_.max_reach)).add("over", quickly());
        break;
      case Gesture::twist:
        add("rotate", Node::list({turn("x"), turn("y"), turn("z")})).add("over", quickly());
        break;
      case Gesture::crouch:
        crouches_ = !crouches_;
        add("crouch", Node::of(crouches_ ? "true" : "false")).add("over", quickly());
        break;
    }
    if (roll("pauses", 0, 1) < 0.5) add("wait", number("pause", 0.02, 0.3));
  }

 private:
  void flick() {
    yaw_ = first_yaw_ + roll("yaw", -settings_.max_turn, settings_.max_turn);
    const double steepest = std::min(settings_.max_turn / 2, 80.0);
    Node look = Node::map().add("yaw", drawn(yaw_)).add("pitch", number("pitch", -steepest, steepest));
    add("look", std::move(look)).add("over", quickly());
  }

  /// Any way, but mostly where the player looks, and so with the load ahead.
  void shove() {
    const double aside = roll("aside", -1, 1);
    const double speed = roll("speed", 0.2, 1) * settings_.max_speed;
    const Vec3 velocity = from_euler({0, yaw_ + 180 * aside * std::abs(aside), 0}) * Vec3{0, 0, -speed};
    Node& step =
        add("walk", Node::list({drawn(velocity.x), drawn(velocity.z)})).add("for", number("for", 0.1, 0.8));
    if (roll("background", 0, 1) < 0.5) step.add("background", Node::of("true"));
  }

  void toss() {
    add("throw", number("speed", 0, settings_.max_throw));
    add("wait", number("flight", 0.1, 0.6));
    add("grab", Node::of(load_));
  }

  /// Generated steps may be cut off by the end of the run, or find nothing to grab.
  Node& add(const char* action, Node value) {
    Node& step = script_.items.emplace_back(Node::map());
    step.where = where_;
    return step.add(action, std::move(value)).add("may_fail", Node::of("true"));
  }

  double roll(const char* what, double low, double high) const {
    return dice_.between(name_ + what, low, high);
  }
  Node drawn(double value) const { return drawn_number(to_digits(value, 4), where_); }
  Node number(const char* what, double low, double high) const { return drawn(roll(what, low, high)); }
  Node turn(const char* axis) const { return number(axis, -settings_.max_turn, settings_.max_turn); }
  Node quickly() const { return drawn(Interval{0.03, 0.4, true}.at(roll("over", 0, 1), 4)); }

  Node& script_;
  const InputSettings& settings_;
  const Dice& dice_;
  Location where_;
  double first_yaw_;
  double yaw_;
  bool crouches_ = false;
  std::string load_ = "auto";
  std::string name_;
};

}  // namespace

void generate_input(Node& player, const Node& input, const Dice& dice) {
  if (input.is_null() || load::keys::parse_boolean(input) == false) return;
  const InputSettings settings = read_input(input);
  const Node* yaw = player.find("yaw");
  const double first_yaw = yaw != nullptr ? parse_number(yaw->text).value_or(0) : 0;
  player.kind = Node::Kind::map;
  if (player.find("script") == nullptr) player.add("script", {});
  Node& script = *player.find("script");
  script.kind = Node::Kind::list;

  Improviser improviser(script, settings, dice, first_yaw, input.where);
  for (int i = 0; i < settings.count; ++i) improviser.improvise(fmt::format("input {} {} ", player.key, i));
}

}  // namespace carrysim::explore
