#include "explore/tune/tune.hpp"

#include <nlopt.h>

#include <map>
#include <memory>

#include "core/json_text.hpp"
#include "explore/paths.hpp"
#include "explore/vary/pattern.hpp"

namespace carrysim::explore {
namespace {

constexpr int tuned_digits = 3;
constexpr double global_share = 0.6;  // Of the budget. The rest polishes.
constexpr int asks_per_try = 20;  // The optimizer may ask this often for settings that round to known ones.

/// Rises from 0 toward 1.
double squashed(double value) { return 0.5 + 0.5 * value / (1 + std::abs(value)); }

class Tuner {
 public:
  Tuner(const std::vector<BaseScenario>& bases, const TuneOptions& options)
      : bases_(bases), options_(options), best_shares_(options.knobs.size(), 0.5) {
    for (const BaseScenario& base : bases) runners_.emplace_back(base, TrialOptions{.body = options.body});
  }

  TuneResult run() {
    result_.as_written = score({});
    scale_ = std::max(std::abs(result_.as_written.value.value_or(1)), 1e-3);
    // DIRECT needs no gradient and no seed, and a region of failures does not trap it.
    optimize(NLOPT_GN_DIRECT_L, std::max(1, static_cast<int>(options_.budget * global_share)));
    optimize(NLOPT_LN_SBPLX, options_.budget);
    if (!any_loaded_ && first_error_) throw InputError(*first_error_);
    result_.interrupted = options_.interrupted && options_.interrupted();
    return result_;
  }

 private:
  void optimize(nlopt_algorithm algorithm, int until_tried) {
    until_tried_ = until_tried;
    if (is_done()) return;
    const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> optimizer(
        nlopt_create(algorithm, static_cast<unsigned>(best_shares_.size())), nlopt_destroy);
    if (!optimizer) throw std::bad_alloc();
    optimizer_ = optimizer.get();
    nlopt_set_lower_bounds1(optimizer_, 0);
    nlopt_set_upper_bounds1(optimizer_, 1);
    nlopt_set_initial_step1(optimizer_, 0.1);
    nlopt_set_xtol_abs1(optimizer_, algorithm == NLOPT_LN_SBPLX ? 1e-4 : 0);
    nlopt_set_maxeval(optimizer_, asks_per_try * options_.budget);
    nlopt_set_min_objective(optimizer_, objective, this);
    std::vector<double> shares = best_shares_;
    double least = 0;
    nlopt_optimize(optimizer_, shares.data(), &least);  // However it ends, we have kept the best ourselves.
    if (thrown_) std::rethrow_exception(thrown_);
  }

  /// NLopt is C, so no exception may pass through it.
  static double objective(unsigned count, const double* shares, double* /*gradient*/, void* self) {
    Tuner& tuner = *static_cast<Tuner*>(self);
    try {
      if (!tuner.is_done()) return tuner.cost_at({shares, shares + count});
    } catch (...) {
      tuner.thrown_ = std::current_exception();
    }
    nlopt_force_stop(tuner.optimizer_);
    return 3;
  }

  bool is_done() const {
    return result_.tried >= until_tried_ || thrown_ || (options_.interrupted && options_.interrupted());
  }

  double cost_at(const std::vector<double>& shares) {
    std::vector<load::Assignment> settings;
    std::string key;
    for (std::size_t i = 0; i < shares.size(); ++i)
      key += to_json(settings.emplace_back(options_.knobs[i].at(shares[i])).value) + "\n";
    if (const auto known = costs_.find(key); known != costs_.end()) return known->second;

    Score found = score(settings);
    const double cost = costs_[key] = cost_of(found);
    ++result_.tried;
    if (cost < best_cost_) {
      best_cost_ = cost;
      best_shares_ = shares;
      result_.best = std::move(found);
      result_.settings = std::move(settings);
    }
    if (options_.on_progress) options_.on_progress(result_);
    return cost;
  }

  /// Whatever passes is below 1. Above that, the cost still slopes toward passing.
  double cost_of(const Score& found) const {
    if (found.passes()) return squashed(*found.value / scale_);
    const auto failing = static_cast<double>(found.value ? found.failures.size() : bases_.size());
    return 1 + (failing + squashed(found.closeness)) / static_cast<double>(bases_.size() + 1);
  }

  Score score(const std::vector<load::Assignment>& settings) {
    std::vector<Trial> trials(bases_.size());
    for_each_index(trials.size(), options_.jobs, {}, [&](std::uint64_t i) {
      trials[i] = runners_[i].run(bases_[i].with(settings), values_text(settings));
    });
    if (settings.empty()) {
      for (const Trial& trial : trials)
        shows_metric_.push_back(trial.measures[options_.quantity].has_value());
    } else if (const auto bad = std::ranges::find_if_not(trials, &Trial::ran); bad == trials.end()) {
      any_loaded_ = true;
    } else if (!first_error_) {
      first_error_ = bad->errors;
    }

    Score total;
    double shown = 0;
    for (std::size_t i = 0; i < trials.size(); ++i) {
      if (std::optional<TrialFailure> failure = failure_in(trials[i], shows_metric_[i]))
        total.failures.emplace_back(bases_[i].name(), *failure);
      total.closeness = std::max(total.closeness, trials[i].closeness);
      if (const std::optional<double> value = trials[i].measures[options_.quantity]) {
        total.value = total.value.value_or(0) + std::abs(*value);  // A lag below zero is no better.
        ++shown;
      }
    }
    if (total.value) total.value = rounded(*total.value / shown);
    return total;
  }

  /// Settings that make the metric vanish, by never letting the body settle say, have not minimized it.
  std::optional<TrialFailure> failure_in(const Trial& trial, bool must_show_metric) const {
    if (!trial.ran()) return TrialFailure{.message = trial.errors.front().message};
    if (!trial.passed()) return trial.failures.front();
    if (!must_show_metric || trial.measures[options_.quantity]) return std::nullopt;
    return TrialFailure{.message =
                            std::string("it no longer shows any ") + quantities[options_.quantity].name};
  }

  const std::vector<BaseScenario>& bases_;
  const TuneOptions& options_;
  std::vector<TrialRunner> runners_;
  std::vector<bool> shows_metric_;  ///< For each scenario as it is written.
  double scale_ = 1;

  TuneResult result_;
  std::map<std::string, double> costs_;
  std::vector<double> best_shares_;
  double best_cost_ = infinity;
  bool any_loaded_ = false;
  std::optional<std::vector<Diagnostic>> first_error_;

  nlopt_opt optimizer_ = nullptr;
  int until_tried_ = 0;
  std::exception_ptr thrown_;
};

/// The keys of `node` that lead to one of `kept`. A list is kept whole, since a later one replaces it whole.
std::optional<Node> leading_to(const Node& node, const std::vector<const Node*>& kept) {
  if (std::ranges::find(kept, &node) != kept.end()) return node;
  Node part = Node::map();
  for (const Node& item : node.items) {
    if (std::optional<Node> inner = leading_to(item, kept)) part.add(item.key, std::move(*inner));
  }
  if (part.items.empty()) return std::nullopt;
  return node.is_list() ? node : part;
}

}  // namespace

Knob Knob::parse(const std::string& text, const load::Resources& resources) {
  load::Assignment list = load::parse_alternatives("--vary", text);
  Knob knob{list.path, {}, std::move(list.value.items), list.where};
  const bool whole = takes_whole_numbers(knob.path, key_at(knob.path), resources);
  for (const Node& choice : knob.choices) {
    if (std::optional<Interval> interval = Interval::parse(choice, whole)) knob.interval = interval;
  }
  if (knob.interval.has_value() != (knob.choices.size() == 1))
    throw InputError(knob.where, "expected one range such as 1..4, or several values such as 1,2,4");
  std::ranges::for_each(knob.choices, type_scalars);
  return knob;
}

load::Assignment Knob::at(double share) const {
  if (interval) return {path, drawn_number(interval->at(share, tuned_digits), where), where};
  const auto index = static_cast<std::size_t>(share * static_cast<double>(choices.size()));
  return {path, choices[std::min(index, choices.size() - 1)], where};
}

std::vector<Diagnostic> ignored_keys(const BaseScenario& base, const std::vector<Knob>& knobs) {
  std::vector<load::Assignment> middle;
  Node varied = Node::map();
  for (const Knob& knob : knobs) {
    middle.push_back(knob.at(0.5));
    varied.add(knob.path, Node::list(knob.choices));
  }
  return base.ignored_keys([&] { return base.with(middle); }, std::move(varied));
}

TuneResult tune(const std::vector<BaseScenario>& bases, const TuneOptions& options) {
  refuse_clashes(options.knobs);
  return Tuner(bases, options).run();
}

Node as_fragment(const BaseScenario& base, const std::vector<load::Assignment>& settings) {
  std::vector<load::Assignment> all = base.overrides();
  all.insert(all.end(), settings.begin(), settings.end());
  Node document = base.with(settings);
  std::vector<const Node*> kept;
  // A deleted key comes back as a null, which deletes it again. That may move nodes, so the first round's are
  // void.
  for (int round = 0; round < 2; ++round) {
    kept.clear();
    for (const load::Assignment& setting : all) {
      for (const Node* node : load::reach(document, setting.path, setting.where, true)) kept.push_back(node);
    }
  }
  return leading_to(document, kept).value_or(Node::map());
}

}  // namespace carrysim::explore
