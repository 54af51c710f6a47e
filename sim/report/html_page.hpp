#pragma once

#include <string>
#include <string_view>

#include "core/node.hpp"

namespace carrysim::html {

/// Gzips JSON and writes it in base64: a fifth of its size, and nothing in it can be taken for markup.
std::string pack(std::string_view json);

/// Joins the viewer and its data into one document.
class Page {
 public:
  /// Embeds what pack() gave. Returns the id by which the viewer finds it.
  std::string attach(std::string_view packed);

  std::size_t attached_bytes() const { return attachments_.size(); }

  /// `report` is laid out as viewer/src/data/report.ts says.
  std::string finish(const Node& report) const;

 private:
  std::string attachments_;
  int count_ = 0;
};

}  // namespace carrysim::html
