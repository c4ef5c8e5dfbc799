#pragma once

// web/src/worker reports these.

#include "base/message.hpp"

namespace kaeshi::impl::codes {

constexpr Code kBrowserTooOld{"browser.too_old",
                              "this browser cannot run the engine; please update it ({0})"};
constexpr Code kBrowserCannotStart{"browser.cannot_start", "the engine could not start ({0})"};
constexpr Code kBrowserCrashed{"browser.crashed", "the engine failed, and starts again ({0})"};
constexpr Code kBrowserStorageRefused{
    "browser.storage_refused",
    "the browser would not open the archive; close other tabs of Kaeshi and try again ({0})"};

}  // namespace kaeshi::impl::codes
