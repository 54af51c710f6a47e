#include "report/html/page.hpp"

#ifdef CARRYSIM_VIEWER_PAGE
// The assembler copies the file as it is. Compilers are slow at a literal of this size, or refuse it.
asm(".pushsection .rodata\n"
    "carrysim_viewer_page:\n"
    ".incbin \"" CARRYSIM_VIEWER_PAGE
    "\"\n"
    ".byte 0\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char carrysim_viewer_page[];  // NOLINT(*-avoid-c-arrays)
#else
constexpr const char* carrysim_viewer_page = "";
#endif

std::string_view carrysim::report::html::bundle() { return carrysim_viewer_page; }
