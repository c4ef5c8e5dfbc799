#include "system/data_folder.hpp"

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/environment.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {

std::filesystem::path userDataFolder() {
  std::filesystem::path folder = environmentVariable("KAESHI_HOME");
  if (folder.empty()) folder = native::dataFolder();
  if (folder.empty()) throw Error(codes::kNoDataFolder);
  return folder;
}

}  // namespace kaeshi::impl
