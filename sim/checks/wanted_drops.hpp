#pragma once

#include "scene/scene.hpp"

namespace carrysim::checks {

/// Whether an expectation or a `wait_until` asks for this `released` event. One that gives no reason counts
/// only if no `drop` or `throw` of that player could be what it means.
bool asks_for_drop(const Scene& scene, const Event& release);

}  // namespace carrysim::checks
