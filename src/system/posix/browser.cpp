#include "system/browser.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "system/posix/spawner.hpp"

namespace kaeshi::impl {

bool openInBrowser(std::string url) {
#ifdef __APPLE__
  const std::string opener = "open";
#else
  // Without a display, xdg-open would start a text browser.
  const auto isSet = [](const char* name) { return std::getenv(name) != nullptr; };
  if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("BROWSER")) return false;
  const std::string opener = "xdg-open";
#endif
  Spawner spawner;
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(spawner.actions(), stream, "/dev/null", O_RDWR, 0);
  }
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
  // A browser that inherited the listening socket would keep the port after we end.
  posix_spawn_file_actions_addclosefrom_np(spawner.actions(), STDERR_FILENO + 1);
#endif
  pid_t child = 0;
  const bool started = spawner.start(opener, {opener, std::move(url)}, child) == 0;
  if (started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return started;
}

}  // namespace kaeshi::impl
