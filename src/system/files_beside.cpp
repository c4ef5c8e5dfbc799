#include "system/files_beside.hpp"

#include "system/files.hpp"

namespace kaeshi::impl {

FileByName filesBeside(const std::filesystem::path& path) {
  return [folder = path.parent_path()](const std::string& name) -> std::optional<std::string> {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(folder / name, absent)) return std::nullopt;
    return readFile(folder / name);
  };
}

}  // namespace kaeshi::impl
