#include <deque>

#include "assets/store.hpp"
#include "carry/plugin/declaration.hpp"
#include "core/text.hpp"
#include "load/catalog.hpp"
#include "models/kit/values.hpp"
#include "platform/float_modes.hpp"
#include "platform/shared_library.hpp"
#include "report/json.hpp"
#include "report/text/terminal.hpp"
#include "suite/outputs.hpp"
#include "suite/suite.hpp"

// Last, since it makes `Scenario` ambiguous in the headers above.
#include <carrysim/carrysim.hpp>

/// Defined beside the functions that replace libm's, and so null in a program without them.
extern "C" [[gnu::weak]] const bool carrysim_portable_math;

namespace carrysim::v1 {
namespace {

namespace fs = std::filesystem;

/// Runs the body of a public function, whose callers know no other exception of ours than Error.
template <class Body>
auto at_the_border(const Body& body) {
  const platform::KeptFloatModes hosts;
  std::fesetenv(FE_DFL_ENV);  // The host may flush tiny numbers to zero, which would change a run.
  try {
    return body();
  } catch (const std::runtime_error& error) {
    throw Error(error.what());
  }
}

/// A game's own Bullet would take the place of ours, function by function, and corrupt memory.
void refuse_another_bullet() {
  constexpr const char* allocator = "_Z22btAlignedAllocInternalmi";  // Every Bullet has it.
  if (const std::string other = platform::interposer_of(allocator); !other.empty()) {
    throw Error(other +
                " holds another Bullet, which would replace carrysim's; leave it out of this program, or "
                "hide its symbols");
  }
}

/// Checks a model by the rules for one in C.
carry::ModelType declare_in_c(const std::string& name, const std::vector<Setting>& settings,
                              std::uint32_t flags, carry::Drive drive) {
  std::deque<std::vector<const char*>> choices;
  std::vector<carrysim_setting> declared;
  for (const Setting& setting : settings) {
    std::vector<const char*>& words = choices.emplace_back();
    for (const std::string& word : setting.choices) words.push_back(word.c_str());
    words.push_back(nullptr);
    declared.push_back({setting.name.c_str(), setting.description.c_str(), setting.default_value, setting.min,
                        setting.max, setting.type, words.data()});
  }
  return carry::declare_function(name.c_str(), flags, declared, std::move(drive));
}

/// `known` lists what there is.
Error no_such(const std::string& what, const std::string& name, const std::vector<std::string>& known) {
  return Error{"the run has no " + what + " " + quote(name) + suggestion(name, known)};
}

}  // namespace

Error::~Error() = default;

bool has_portable_math() { return &carrysim_portable_math != nullptr; }

std::vector<fs::path> find_scenarios(const fs::path& folder) {
  return at_the_border([&] {
    std::vector<fs::path> files;
    for (const suite::Case& found : suite::discover({folder.generic_string()}).cases)
      files.push_back(found.file);
    if (files.empty()) throw Error("no scenario in " + folder.generic_string());
    return files;
  });
}

struct Result::Data {
  suite::Outcome outcome;
};

bool Result::passed() const { return data_->outcome.status() == suite::Status::passed; }

std::vector<Problem> Result::problems() const {
  std::vector<Problem> found;
  for (const report::Explanation& explanation : report::explanations(data_->outcome)) {
    const Location& where = explanation.where;
    found.push_back({explanation.title, explanation.text, where.file ? *where.file : "", where.line});
  }
  return found;
}

std::string Result::report() const {
  std::string text;
  const report::Terminal terminal(text);
  terminal.outcome(data_->outcome);
  if (!data_->outcome.diff.passes() && !has_portable_math()) {
    terminal.remarks({{"math", "this program does not link carrysim::portable_math, which may be the cause"}},
                     8);
  }
  return text;
}

double Result::metric(const std::string& body, const std::string& name) const {
  const Node table = *report::to_node(data_->outcome, false).find("metrics");
  const Node* row = table.find(body);
  if (row == nullptr) throw no_such("dynamic body or player", body, table.keys());
  const Node* value = row->find(name);
  if (value == nullptr) throw no_such("metric", name, row->keys());
  return parse_number(value->text).value_or(std::nan(""));
}

carrysim_pose Result::final_pose(const std::string& body) const {
  std::vector<std::string> names;
  for (const auto& [name, motion] : data_->outcome.run->final) {
    if (name == body) return models::to_c(motion.pose);
    names.push_back(name);
  }
  throw no_such("moving body or player", body, names);
}

const std::string& Result::trace() const { return data_->outcome.run->trace; }

struct Scenario::Data {
  suite::Case source;
  suite::SuiteOptions options;

  /// Throws InputError, except for a damaged golden that is about to be replaced.
  suite::Outcome take_to(suite::Depth depth, const fs::path& golden = {},
                         bool replaces_golden = false) const {
    suite::Case chosen = source;
    chosen.golden_is_given = !golden.empty();
    if (chosen.golden_is_given) chosen.golden = golden;
    suite::SuiteOptions deep = options;
    deep.depth = depth;
    deep.keeps_new_goldens = replaces_golden;
    suite::Outcome outcome = *evaluate(chosen, deep);
    if (outcome.errors.empty() || (replaces_golden && outcome.golden == suite::GoldenState::damaged))
      return outcome;
    throw InputError(outcome.errors);
  }
};

const std::string& Scenario::name() const { return data_->source.name; }

Result Scenario::run() const {
  return at_the_border([&] {
    return Result(std::make_shared<Result::Data>(Result::Data{data_->take_to(suite::Depth::run)}));
  });
}

Result Scenario::check(const fs::path& golden) const {
  return at_the_border([&] {
    return Result(
        std::make_shared<Result::Data>(Result::Data{data_->take_to(suite::Depth::compare, golden)}));
  });
}

Result Scenario::update(const fs::path& golden) const {
  if (!data_->options.overrides.empty())
    throw Error("update refuses overrides: change the scenario's file, so that its golden matches it");
  if (!has_portable_math())
    throw Error("update needs carrysim::portable_math: without it a golden would hold only on some CPUs");
  return at_the_border([&] {
    suite::Outcome outcome = data_->take_to(suite::Depth::compare, golden, true);
    if (!outcome.run->golden.empty() && outcome.run->passed())
      write_golden(outcome.source, outcome.run->golden);
    outcome.golden = suite::GoldenState::unused;
    outcome.diff = {};
    outcome.errors.clear();
    return Result(std::make_shared<Result::Data>(Result::Data{std::move(outcome)}));
  });
}

struct Harness::Data {
  load::Resources resources{.meshes = std::make_shared<assets::MeshStore>()};

  /// A copy with the models that `add` appends. Scenarios that were loaded before keep the models they had.
  template <class Add>
  std::shared_ptr<const Data> extended(const Add& add) const {
    return at_the_border([&] {
      carry::ModelTypes models = resources.models ? resources.models->models() : carry::ModelTypes();
      add(models);
      auto copy = std::make_shared<Data>(*this);
      copy->resources.models = std::make_shared<const load::ModelCatalog>(std::move(models));
      return copy;
    });
  }
};

Harness::Harness() : data_(std::make_shared<Data>()) { refuse_another_bullet(); }

void Harness::add_model(const std::string& name, carry::Drive drive, const std::vector<Setting>& settings,
                        std::uint32_t flags) {
  data_ = data_->extended([&](carry::ModelTypes& models) {
    models.push_back(
        std::make_shared<const carry::ModelType>(declare_in_c(name, settings, flags, std::move(drive))));
  });
}

void Harness::add_model(const carrysim_model& model, std::uint32_t version) {
  if (version < 1 || version > CARRYSIM_PLUGIN_VERSION) throw Error("this model is for a newer carrysim");
  data_ = data_->extended([&](carry::ModelTypes& models) {
    models.push_back(
        std::make_shared<const carry::ModelType>(carry::declare_model(carry::in_full(&model, version), "")));
  });
}

void Harness::load_plugin(const fs::path& file) {
  data_ =
      data_->extended([&](carry::ModelTypes& models) { carry::load_plugin(file.generic_string(), models); });
}

Scenario Harness::load(const fs::path& file, const std::vector<std::string>& overrides) const {
  return at_the_border([&] {
    const auto data = std::make_shared<Scenario::Data>(Scenario::Data{
        suite::case_for(file),
        {.overrides = overrides, .resources = data_->resources, .run = {.write_trace = true}}});
    data->take_to(suite::Depth::load);
    return Scenario(data);
  });
}

}  // namespace carrysim::v1
