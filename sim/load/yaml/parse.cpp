#include "load/yaml/parse.hpp"

#include <fmt/core.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <array>
#include <cstring>
#include <sstream>

#include "load/yaml/tree_builder.hpp"
#include "platform/encoding.hpp"
#include "scenario/caps.hpp"

namespace carrysim::load {
namespace {

/// Names what version control, chat and web pages leave in a file.
template <class Refuse>
void screen_pasted(std::string_view line, std::size_t indent, Refuse refuse) {
  if (line.starts_with("<<<<<<< ")) refuse(0, "a merge conflict starts here; resolve it first");
  if (line.starts_with("```")) refuse(0, "this is a Markdown code fence; remove it");
  const std::size_t space = line.substr(0, line.find_first_of("#\"'")).find("\xC2\xA0");
  if (space == std::string_view::npos) return;
  if (space == indent || std::string_view(":-,").find(line[space - 1]) != std::string_view::npos) {
    refuse(space, "this is a non-breaking space; YAML needs a plain one");
  }
}

/// Refuses lines that yaml-cpp would reject with a message that hides the cause. It also rejects a tab that
/// indents nothing, as before a comment, so such a tab becomes a space.
void screen_lines(std::string& text, const Location& file) {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view line = std::string_view(text).substr(at, text.find('\n', at) - at);
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    if (indent == line.size() || line[indent] == '#') std::fill_n(&text[at], indent, ' ');
    screen_pasted(line, indent, [&](std::size_t column, const char* cause) {
      throw InputError(platform::locate(text, at + column, file), cause);
    });
    at += line.size() + 1;
  }
}

/// Between brackets, yaml-cpp ends unquoted text at any '?'. In YAML only one that stands alone, where a key
/// could start, means anything. The others are hidden from it.
void hide_question_marks(std::string& text) {
  for (std::size_t at = 0; (at = text.find('?', at)) != std::string::npos; ++at) {
    const std::size_t before = std::string_view(text).substr(0, at).find_last_not_of(" \t");
    const bool marks_key = (before == std::string::npos || std::strchr("\n{[,", text[before]) != nullptr) &&
                           std::strchr(" \t\n", text[at + 1]) != nullptr;
    if (!marks_key) text[at] = hidden_question_mark;
  }
}

/// The tab that starts the line of `error`, if that is what went wrong. Between brackets and in block text,
/// a tab is only white space.
std::optional<Location> indenting_tab(std::string_view text, const YAML::Exception& error,
                                      const Location& file) {
  using namespace YAML::ErrorMsg;
  const std::array about_indents{TAB_IN_INDENTATION, MAP_VALUE, MAP_KEY, BLOCK_ENTRY, END_OF_MAP, END_OF_SEQ};
  if (error.mark.is_null() || std::ranges::find(about_indents, error.msg) == about_indents.end())
    return std::nullopt;
  const std::size_t line = text.substr(0, static_cast<std::size_t>(error.mark.pos)).rfind('\n') + 1;
  const std::size_t first = text.find_first_not_of(' ', line);
  if (first == std::string_view::npos || text[first] != '\t') return std::nullopt;
  return platform::locate(text, first, file);
}

/// yaml-cpp reads a whole bracketed value before it reports any of it, so its size is checked beforehand.
void screen_size(std::string_view text, const Location& file) {
  std::size_t separators = 0;
  for (std::size_t at = 0; (at = text.find_first_of(",[{", at)) != std::string_view::npos; ++at) {
    if (++separators > caps::values) {
      throw InputError(platform::locate(text, at, file),
                       fmt::format("more than the limit of {} values", caps::values));
    }
  }
}

bool has_content(const Node& node) { return node.is_scalar() || node.is_list() || node.is_map(); }

/// Reads a bounded number of documents: yaml-cpp finds endless empty ones after a stray comma.
Node only_document(const std::string& text, TreeBuilder& builder) {
  std::istringstream stream(text);
  YAML::Parser parser(stream);
  Node document;
  for (int i = 0; i < 4; ++i) {
    if (!parser.HandleNextDocument(builder)) return document;
    Node next = builder.take_document();
    if (!has_content(next)) continue;
    if (has_content(document)) {
      throw InputError(builder.document_start(),
                       "a second YAML document starts here; a file holds one scenario");
    }
    document = std::move(next);
  }
  throw InputError(builder.document_start(), "stray text outside the document");
}

/// Where the quote opens that made `text` fail to parse, if one did.
std::optional<Location> unclosed_quote(const std::string& text, const Location& file) {
  ParseBudget budget;
  Diagnostics ignored;
  TreeBuilder builder(text, file, budget, ignored);
  try {
    // With a final newline, yaml-cpp takes the rest of the file as the string, and so shows its start.
    only_document(text + "\n", builder);
  } catch (const std::runtime_error&) {
    return builder.open_quote();
  }
  return builder.open_quote();
}

std::string explain(const std::string& message) {
  if (message == YAML::ErrorMsg::END_OF_SEQ_FLOW)
    return "a '[' is not closed, or a comma is missing before here";
  if (message == YAML::ErrorMsg::END_OF_MAP_FLOW)
    return "a '{' is not closed, or a comma is missing before here";
  if (message == YAML::ErrorMsg::FLOW_END) return "this bracket does not match the one that is open";
  if (message == YAML::ErrorMsg::END_OF_MAP || message == YAML::ErrorMsg::END_OF_SEQ) {
    return "this does not line up with the lines above; check the indentation";
  }
  if (message == YAML::ErrorMsg::MAP_VALUE) {
    return "unexpected ':'; check the indentation, or quote text that holds a colon";
  }
  return "not valid YAML: " + with_question_marks(message);
}

}  // namespace

Node parse_yaml(std::string_view bytes, const Location& file, ParseBudget& budget, Diagnostics& problems) {
  if ((budget.file_bytes += bytes.size()) > caps::file_bytes) {
    throw InputError(file, fmt::format("the scenario and its includes are larger than the limit of {} KiB",
                                       caps::file_bytes / 1024));
  }
  std::string text = platform::decode_text(bytes, file);
  screen_lines(text, file);
  screen_size(text, file);
  hide_question_marks(text);
  // yaml-cpp reports an unclosed quote only if the text does not end in white space.
  text.erase(text.find_last_not_of(" \t\n") + 1);

  TreeBuilder builder(text, file, budget, problems);
  try {
    return only_document(text, builder);
  } catch (const YAML::Exception& error) {
    if (const std::optional<Location> tab = indenting_tab(text, error, file))
      throw InputError(*tab, "a tab indents this line; YAML needs spaces");
    if (const std::optional<Location> quote = unclosed_quote(text, file)) {
      throw InputError(*quote, "this quote is not closed");
    }
    throw InputError(builder.place(error.mark), explain(error.msg));
  }
}

}  // namespace carrysim::load
