#pragma once

#include <string>

namespace kaeshi::impl {

// Asks the desktop to show `url`, without waiting. False if there is no desktop to ask.
bool openInBrowser(std::string url);

}  // namespace kaeshi::impl
