#pragma once

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "load/yaml/parse.hpp"

namespace carrysim::load {

/// Stands for '?' while yaml-cpp reads. UTF-8 has no such byte.
inline constexpr char hidden_question_mark = '\xC0';

std::string with_question_marks(std::string text);

/// Builds Nodes from yaml-cpp's events. Its own tree keeps duplicate keys, ignores `<<` and lets aliases form
/// cycles and bombs; this one does not.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, Location file, ParseBudget& budget, Diagnostics& problems);

  Node take_document();
  Location place(const YAML::Mark& mark) const;
  const Location& document_start() const { return document_start_; }

  /// The first quote that its line does not close: the likely cause if the parser fails later.
  const std::optional<Location>& open_quote() const { return open_quote_; }

  void OnDocumentStart(const YAML::Mark& mark) override { document_start_ = place(mark); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override;
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override;
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override;
  void OnMapEnd() override { close(); }

 private:
  struct OpenNode {
    Node node;
    YAML::anchor_t anchor = 0;
    std::optional<Node> key;  ///< Read, and waiting for its value.
    std::map<std::string, int, std::less<>> key_lines;
    std::vector<Node> merges;
  };

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor);
  void close();
  void finish(Node node, YAML::anchor_t anchor);
  void add_entry(OpenNode& map, Node key, Node value);
  void charge(const Node& node, std::size_t depth, const Location& where);
  std::string_view source_at(const YAML::Mark& mark) const;

  std::string_view text_;
  Location file_;
  ParseBudget& budget_;
  Diagnostics& problems_;
  std::vector<int> continuation_bytes_;  ///< Offsets of the bytes that start no character.
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  Node document_;
  Location document_start_;
  std::optional<Location> open_quote_;
};

}  // namespace carrysim::load
