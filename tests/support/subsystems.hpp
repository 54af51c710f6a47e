#pragma once

// A test reaches across subsystems, so it sees the names of them all.

namespace carrysim {
namespace platform {}
namespace geometry {}
namespace assets {}
namespace dynamics {}
namespace props {}
namespace models {}
namespace carry {}
namespace player {}
namespace simulation {}
namespace recording {}
namespace checks {}
namespace load {}
namespace trace {}
namespace judge {}
namespace suite {}
namespace explore {}
namespace report {}
}  // namespace carrysim

namespace carrysim::test {
using namespace platform;
using namespace geometry;
using namespace assets;
using namespace dynamics;
using namespace props;
using namespace models;
using namespace carry;
using namespace player;
using namespace simulation;
using namespace recording;
using namespace checks;
using namespace load;
using namespace trace;
using namespace judge;
using namespace suite;
using namespace explore;
using namespace report;
}  // namespace carrysim::test
