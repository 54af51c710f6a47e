#include <fmt/core.h>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

std::vector<std::string> as_code(std::vector<std::string> words) {
  for (std::string& word : words) word = fmt::format("`{}`", word);
  return words;
}

class Reference {
 public:
  std::string write(const Form& format) {
    std::string page =
        "# Scenario keys\n\nEvery key of the format. [Writing scenarios](../how-to/scenarios.md) explains "
        "how they fit "
        "together.\n\n"
        "`carrysim schema --markdown` prints this page from the tables that the parser reads, so it is not "
        "edited by hand.\n";
    value(format);
    // A table adds the records that it links to.
    for (std::size_t next = 0; next < records_.size();) page += table(*records_[next++]);
    return page;
  }

 private:
  std::string table(const Form& record) {
    std::string text = fmt::format("\n## {}\n\n", record.title);
    std::vector<std::string> options;
    for (const KeyForm& key : record.keys) {
      if (key.exclusive) options.push_back(key.name);
    }
    if (!options.empty()) {
      text += fmt::format("{} one of {}.\n\n", record.exclusive_noun.empty() ? "Takes at most" : "Needs",
                          either_of(as_code(options)));
    }
    text += "| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const KeyForm& key : record.keys) {
      const std::string only =
          key.only_with.empty() ? "" : " Only with " + either_of(as_code(key.only_with)) + ".";
      text += fmt::format("| `{}` | {} | {} | {}{} |\n", key.name, value(*key.form), fallback(key), key.doc,
                          only);
    }
    return text;
  }

  static std::string fallback(const KeyForm& key) {
    if (key.required) return "required";
    if (key.fallback.is_null() || key.fallback.is_map() ||
        (key.fallback.is_list() && key.fallback.items.empty()))
      return "";
    return "`" + replaced(to_json(key.fallback), {{"\"", ""}}) + "`";
  }

  std::string value(const Form& form) {
    using Kind = Form::Kind;
    const std::string bounds = describe(form.bounds).empty() ? "" : " " + describe(form.bounds);
    switch (form.kind) {
      case Kind::anything: return "anything";
      case Kind::number: return "number" + bounds;
      case Kind::integer: return "whole number" + bounds;
      case Kind::boolean: return "boolean";
      case Kind::text: return form.title.empty() ? "text" : form.title;
      case Kind::word: return either_of(as_code(form.words));
      case Kind::list:
        return form.title.empty() ? "list of " + value(*form.parts.front()) : "`" + form.title + "`";
      case Kind::named: return "map from name to " + value(*form.parts.front());
      case Kind::either:
        if (form.parts.front()->kind == Kind::list) return value(*form.parts.back()) + ", or a list";
        return value(*form.parts.front()) + ", or " + value(*form.parts.back());
      case Kind::record:
        if (std::ranges::find(records_, form.title, &Form::title) == records_.end())
          records_.push_back(&form);
        break;
      case Kind::link: break;
    }
    return fmt::format("[{}](#{})", form.title, replaced(form.title, {{" ", "-"}}));
  }

  std::vector<const Form*> records_;
};

}  // namespace

std::string reference_markdown(const Form& format) { return Reference().write(format); }

}  // namespace carrysim::load::keys
