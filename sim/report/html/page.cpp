#include "report/html/page.hpp"

#include <fmt/core.h>
#include <modp_b64.h>

#define ZLIB_CONST
#include <zlib.h>

#include <limits>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "report/html/page.hpp"

namespace carrysim::report::html {
namespace {

std::string gzip(std::string_view text) {
  if (text.size() > std::numeric_limits<uInt>::max() / 2)
    throw SystemError("the replay is too large to pack");
  constexpr int window_with_gzip_header = 15 + 16;
  constexpr int memory_level = 8;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_with_gzip_header, memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
  std::string out(deflateBound(&stream, static_cast<uInt>(text.size())), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw SystemError("zlib could not pack the replay");
  out.resize(stream.total_out);
  return out;
}

}  // namespace

std::string pack(std::string_view json) { return modp::b64_encode(gzip(json)); }

std::string Page::attach(std::string_view packed) {
  std::string id = fmt::format("data-{}", ++count_);
  attachments_ += fmt::format("<script type=\"application/gzip\" id=\"{}\">{}</script>\n", id, packed);
  return id;
}

std::string Page::attach_once(const std::string& key, const std::function<std::string()>& packed) {
  if (!shared_ids_.contains(key)) shared_ids_[key] = attach(packed());
  return shared_ids_[key];
}

std::string Page::finish(const Node& report) const {
  std::string out(bundle());
  out += R"(<script type="application/json" id="report">)";
  // With no "<", users' text can neither end the element nor open a comment in it.
  out += replaced(to_json(report), {{"<", "\\u003c"}});
  return out.append("</script>\n").append(attachments_).append("</body>\n</html>\n");
}

}  // namespace carrysim::report::html
