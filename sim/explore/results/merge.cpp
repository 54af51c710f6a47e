#include <fmt/core.h>

#include "core/text.hpp"
#include "explore/results/results.hpp"

namespace carrysim::explore {
namespace {

struct Piece {
  std::string file;
  StoredResult result;

  const Provenance& provenance() const {
    return std::visit([](const auto& own) -> const Provenance& { return own.provenance; }, result);
  }
  bool goes_with(const Piece& other) const {
    return result.index() == other.result.index() &&
           provenance().fingerprint == other.provenance().fingerprint &&
           provenance().shard.count == other.provenance().shard.count;
  }
};

std::vector<std::string> files_among(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!std::filesystem::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    const std::size_t before = files.size();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
      if (entry.is_regular_file() && entry.path().extension() == ".json")
        files.push_back(entry.path().generic_string());
    }
    if (files.size() == before) throw InputError(Location::of(path), "this folder holds no .json file");
  }
  std::ranges::sort(files);
  return files;
}

/// The study that most of the pieces are of, so that the odd one out is the one that gets named.
const Piece& majority(const std::vector<Piece>& pieces) {
  return *std::ranges::max_element(pieces, {}, [&](const Piece& piece) {
    return std::ranges::count_if(pieces, [&](const Piece& other) { return piece.goes_with(other); });
  });
}

std::string why_foreign(const Piece& piece, const Piece& model) {
  const Provenance& own = piece.provenance();
  const Provenance& wanted = model.provenance();
  if (piece.result.index() != model.result.index()) return "one is a sweep and the other a hunt";
  if (own.scenario != wanted.scenario)
    return "it is of " + quote(own.scenario) + ", not " + quote(wanted.scenario);
  if (own.shard.count != wanted.shard.count)
    return fmt::format("it is one of {} shards, not of {}", own.shard.count, wanted.shard.count);
  return "the scenario's content, the seed, --runs, another flag or the engine's build differs";
}

/// "2, 5 to 9": the shards that `found` lacks.
std::string gaps_in(const std::map<std::uint64_t, Piece*>& found, std::uint64_t count) {
  std::vector<std::string> gaps;
  std::uint64_t next = 1;
  const auto skip_to = [&](std::uint64_t index) {
    if (index > next)
      gaps.push_back(index == next + 1 ? std::to_string(next) : fmt::format("{} to {}", next, index - 1));
    next = index + 1;
  };
  for (const auto& entry : found) skip_to(entry.first);
  skip_to(count + 1);
  return join(gaps, ", ");
}

std::map<std::uint64_t, Piece*> one_of_each(std::vector<Piece>& pieces, std::vector<Diagnostic>& problems) {
  const Piece& model = majority(pieces);
  std::map<std::uint64_t, Piece*> found;
  for (Piece& piece : pieces) {
    const suite::Shard& shard = piece.provenance().shard;
    const auto report = [&](const std::string& what) {
      problems.push_back(
          {Location::of(piece.file), fmt::format("shard {}/{} {}", shard.index, shard.count, what)});
    };
    if (!piece.goes_with(model)) {
      report("is foreign to " + model.file + ": " + why_foreign(piece, model));
    } else if (const auto [first, is_new] = found.emplace(shard.index, &piece); !is_new) {
      report("is given twice, also as " + first->second->file);
    } else if (piece.provenance().interrupted) {
      report("was interrupted; run it again");
    }
  }
  const std::uint64_t count = model.provenance().shard.count;
  if (found.size() < count) {
    const bool one = found.size() + 1 == count;
    problems.push_back({{},
                        fmt::format("{} {} of {} {} missing", one ? "shard" : "shards", gaps_in(found, count),
                                    count, one ? "is" : "are")});
  }
  return found;
}

void absorb(HuntResult& whole, HuntResult part) { whole.tally.add(std::move(part.tally)); }

void absorb(SweepResult& whole, SweepResult part) {
  std::ranges::move(part.cells, std::back_inserter(whole.cells));
}

}  // namespace

StoredResult merge_shards(const std::vector<std::string>& paths) {
  std::vector<Piece> pieces;
  std::vector<Diagnostic> problems;
  for (const std::string& file : files_among(paths)) {
    try {
      pieces.push_back({file, read_result(file)});
    } catch (const InputError& error) {
      problems.push_back(error.problems().front());
    }
  }
  if (pieces.empty()) throw InputError(problems);
  const std::map<std::uint64_t, Piece*> shards = one_of_each(pieces, problems);
  if (!problems.empty()) throw InputError(problems);

  StoredResult merged = std::move(shards.at(1)->result);
  std::visit(
      [&]<class Result>(Result& whole) {
        for (const auto& [index, piece] : shards) {
          if (index > 1) absorb(whole, std::get<Result>(std::move(piece->result)));
        }
        whole.provenance.shard = {};
      },
      merged);
  if (auto* grid = std::get_if<SweepResult>(&merged)) {
    std::ranges::sort(grid->cells, {}, &Cell::index);
    for (std::uint64_t i = 0; i < std::max<std::uint64_t>(grid->grid_size(), grid->cells.size()); ++i) {
      if (i < grid->cells.size() && i < grid->grid_size() && grid->cells[i].index == i) continue;
      throw InputError(Location::of(shards.at(i % shards.size() + 1)->file),
                       "this shard does not hold the cells that it should");
    }
  }
  return merged;
}

}  // namespace carrysim::explore
