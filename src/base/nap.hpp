#pragma once

namespace kaeshi::impl {

// Sleeps for about 100 microseconds.
void nap();

}  // namespace kaeshi::impl
