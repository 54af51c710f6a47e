#include "scene/contact_log.hpp"

#include <map>

#include "scene/contacts.hpp"

namespace carrysim::inline scene {
namespace {

/// For each subject, the others that it is asked about.
using Questions = std::map<EntityId, Ref>;

void add_question(const Condition& condition, Questions& questions) {
  if (!condition.is_about_contact()) return;
  for (const EntityId id : (condition.body ? condition.body : condition.player).ids) {
    Ref& others = questions.try_emplace(id, condition.other).first->second;
    if (!condition.other) others = {};
    for (const EntityId other : condition.other.ids) set_member(others.ids, other, true);
  }
}

void add_questions(const std::vector<Step>& steps, Questions& questions) {
  for (const Step& step : steps) {
    if (const auto* wait = std::get_if<action::WaitUntil>(&step.action))
      add_question(wait->condition, questions);
    add_questions(step.steps, questions);
  }
}

}  // namespace

ContactLog::ContactLog(const Scene& scene) : scene_(scene) {
  Questions questions;
  for (const Expectation& expectation : scene.scenario().expect)
    add_question(expectation.condition, questions);
  for (const Player& player : scene.scenario().players) add_questions(player.script, questions);
  for (const auto& [subject, others] : questions)
    watches_.push_back({subject, others, Knocks(scene, subject, others), {}});
}

bool ContactLog::are_near(const Snapshot& snapshot, EntityId a, EntityId b) const {
  const State& of_a = snapshot.states[a];
  const State& of_b = snapshot.states[b];
  return of_a.present && of_b.present && is_finite(of_a) && is_finite(of_b) &&
         scene_.may_collide(snapshot, a, b) &&
         scene_[a].solid_in(of_a).gap(of_a.pose, scene_[b].solid_in(of_b), of_b.pose, contact_gap).distance <
             contact_gap;
}

std::vector<Event> ContactLog::update(const Snapshot& snapshot) {
  std::vector<Event> events;
  for (Watch& watch : watches_) {
    const auto note = [&](EventType type, EntityId other) {
      Event& event = events.emplace_back(Event{.tick = snapshot.tick, .type = type, .other = other});
      (scene_[watch.subject].player != nullptr ? event.player : event.body) = watch.subject;
    };
    for (EntityId other = 0; !has_begun_ && other < scene_.size(); ++other) {
      if (watch.others.matches(other) && are_near(snapshot, watch.subject, other))
        watch.touching.push_back(other);
    }
    const std::vector<Knock>& knocks = watch.knocks.update(snapshot);
    for (const Knock& knock : knocks) {
      if (set_member(watch.touching, knock.other, true)) note(EventType::touched, knock.other);
    }
    // Parting takes a wider gap than touching, so that a rattle is one contact.
    std::erase_if(watch.touching, [&](EntityId other) {
      if (std::ranges::count(knocks, other, &Knock::other) > 0 || are_near(snapshot, watch.subject, other))
        return false;
      note(EventType::parted, other);
      return true;
    });
  }
  has_begun_ = true;
  return events;
}

}  // namespace carrysim::inline scene
