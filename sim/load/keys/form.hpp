#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/node.hpp"
#include "scenario/caps.hpp"

namespace carrysim::load::keys {

/// The numbers that a key accepts.
struct Bounds {
  double min = -caps::magnitude;
  double max = caps::magnitude;
  bool excludes_min = false;
};

inline constexpr Bounds non_negative{0};
inline constexpr Bounds positive{0, caps::magnitude, true};
inline constexpr Bounds fraction{0, 1};

/// "at least 0", "from 0 to 1"; empty if any number will do.
std::string describe(const Bounds& bounds);

struct Form;
using FormPtr = std::shared_ptr<const Form>;

struct KeyForm {
  std::string name;
  std::string doc;
  FormPtr form;
  Node fallback;  ///< The default; null if there is none.
  bool required = false;
  bool exclusive = false;              ///< One of the keys of which a map holds only one.
  std::vector<std::string> only_with;  ///< The key means something only beside one of these.
};

/// What a value looks like. The parser, the reference page and the JSON Schema all read the same forms.
struct Form {
  enum class Kind {
    anything,
    number,
    integer,
    boolean,
    text,
    word,    ///< One of `words`.
    list,    ///< Of `parts[0]`.
    named,   ///< A map from users' names to `parts[0]`.
    record,  ///< A map of `keys`.
    either,  ///< One of `parts`.
    link     ///< The record called `title`, from inside itself.
  };

  Kind kind = Kind::anything;
  std::string title;  ///< Names a record, or sketches a value: "[x, y, z]".
  Bounds bounds;
  std::vector<std::string> words;
  std::vector<FormPtr> parts;
  std::size_t min_items = 0;
  std::size_t max_items = caps::values;
  std::vector<KeyForm> keys;
  std::string exclusive_noun;  ///< What the exclusive keys choose: "shape". Empty if choosing is optional.
};

inline FormPtr share(Form form) { return std::make_shared<const Form>(std::move(form)); }

/// Reports unknown, missing and conflicting keys. False if `node` is no map at all.
bool check_keys(const Form& record, const Node& node, Diagnostics& problems);

/// Reports a list of the wrong length. False if `node` cannot be read as `list`.
bool check_items(const Form& list, const Node& node, Diagnostics& problems);

/// Reports that `node` is not what its key takes.
void mismatch(const Node& node, const std::string& wanted, Diagnostics& problems,
              const std::string& hint = "");

/// The value of a key, unless it is left out or null.
const Node* given(const Node& map, std::string_view key);

/// Whether `key` means anything in `map`, given its neighbors there.
bool applies(const KeyForm& key, const Node& map);

}  // namespace carrysim::load::keys
