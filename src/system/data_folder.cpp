#include "system/data_folder.hpp"

#include <cstdlib>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

std::filesystem::path pathInEnvironment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing calls setenv
  return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path userDataFolder() {
  if (std::filesystem::path own = pathInEnvironment("KAESHI_HOME"); !own.empty()) return own;
  const std::filesystem::path home = pathInEnvironment("HOME");
#ifdef __APPLE__
  if (!home.empty()) return home / "Library/Application Support/Kaeshi";
#else
  // The XDG specification says to ignore a relative path.
  const std::filesystem::path data = pathInEnvironment("XDG_DATA_HOME");
  if (data.is_absolute()) return data / "kaeshi";
  if (!home.empty()) return home / ".local/share/kaeshi";
#endif
  throw Error("there is no folder for your data: set KAESHI_HOME or HOME");
}

}  // namespace kaeshi::impl
