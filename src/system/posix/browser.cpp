#include "system/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <thread>

#ifdef __APPLE__
extern char** environ;
#endif

namespace kaeshi::impl {

bool openInBrowser(std::string url) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  // Without a display, xdg-open would start a text browser.
  const auto isSet = [](const char* name) { return std::getenv(name) != nullptr; };
  if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("BROWSER")) return false;
  std::string opener = "xdg-open";
#endif
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
  // A browser that inherited the listening socket would keep the port after we end.
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif
  // In a group of its own, the browser outlives a Ctrl-C meant for us.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  const std::array<char*, 3> arguments{opener.data(), url.data(), nullptr};
  pid_t child = 0;
  const bool started =
      posix_spawnp(&child, opener.c_str(), &files, &attributes, arguments.data(), environ) == 0;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return started;
}

}  // namespace kaeshi::impl
