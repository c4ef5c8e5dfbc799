#pragma once

#include <span>
#include <string_view>

namespace kaeshi::impl {

struct PageFile {
  std::string_view path;
  std::string_view mediaType;
  std::string_view content;
};

// The files of the built page. web/build.js writes the definition.
std::span<const PageFile> pageFiles();

}  // namespace kaeshi::impl
