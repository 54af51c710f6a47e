#include "report/html/page.hpp"

std::string_view carrysim::report::html::bundle() {
#ifdef CARRYSIM_VIEWER_PAGE
  // NOLINTNEXTLINE(*-avoid-c-arrays): the compiler counts the bytes
  static constexpr unsigned char page[] = {
#include CARRYSIM_VIEWER_PAGE
  };
  return reinterpret_cast<const char*>(&page[0]);
#else
  return "";
#endif
}
