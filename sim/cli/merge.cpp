#include "cli/flags.hpp"
#include "cli/result_output.hpp"
#include "explore/results/results.hpp"

namespace carrysim::cli {
namespace {

class MergeCommand final : public Command {
 public:
  Usage usage() override {
    return {"merge",
            "Join the shards of a sweep or a hunt into the result that it would have had in one piece",
            {{"SHARD", "", &paths_, "What each shard printed with --json, or a folder of such files", true},
             output_.out_flag(),
             output_.metric_flag(),
             output_.csv_flag(),
             output_.html_flag(),
             flags_.json_flag()},
            {"shards --out findings", "part1.json part2.json --html map.html"}};
  }

  void claim_outputs() override { output_.claim(); }

  Exit run() override {
    output_.check_flags();
    return std::visit([&](const auto& result) { return output_.deliver(result, flags_.json()); },
                      explore::merge_shards(paths_));
  }

 private:
  SharedFlags flags_;
  ResultOutput output_{outputs()};
  std::vector<std::string> paths_;
};

}  // namespace

std::unique_ptr<Command> merge_command() { return std::make_unique<MergeCommand>(); }

}  // namespace carrysim::cli
