#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/node.hpp"

namespace carrysim::report::html {

/// Gzips JSON and writes it in base64: a fifth of its size, and nothing in it can be taken for markup.
std::string pack(std::string_view json);

/// Joins the viewer and its data into one document.
class Page {
 public:
  /// Embeds what pack() gave. Returns the id by which the viewer finds it.
  std::string attach(std::string_view packed);

  /// The same for what several replays may share. `packed` is called only for a new `key`.
  std::string attach_once(const std::string& key, const std::function<std::string()>& packed);

  std::size_t attached_bytes() const { return attachments_.size(); }

  /// `report` is laid out as viewer/src/data/report.ts says.
  std::string finish(const Node& report) const;

 private:
  std::string attachments_;
  std::map<std::string, std::string> shared_ids_;
  int count_ = 0;
};

/// The page that sim/viewer builds, up to where the data goes. Empty in a build without the viewer.
std::string_view bundle();

}  // namespace carrysim::report::html
