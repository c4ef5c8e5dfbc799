#pragma once

#include <spawn.h>

#include <string>
#include <vector>

// POSIX leaves it to the program to declare this.
extern "C" char** environ;

namespace kaeshi::impl {

// Starts a program in a process group of its own. A Ctrl-C meant for us then misses it, and we can
// end a wrapper script together with what that started.
class Spawner {
 public:
  Spawner() {
    posix_spawn_file_actions_init(&actions_);
    posix_spawnattr_init(&attributes_);
    posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETPGROUP);
  }
  ~Spawner() {
    posix_spawnattr_destroy(&attributes_);
    posix_spawn_file_actions_destroy(&actions_);
  }
  Spawner(const Spawner&) = delete;
  Spawner& operator=(const Spawner&) = delete;

  posix_spawn_file_actions_t* actions() { return &actions_; }

  // Returns 0, or the cause as a value of errno.
  int start(const std::string& program, std::vector<std::string> arguments, pid_t& child) {
    std::vector<char*> argv(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
    return posix_spawnp(&child, program.c_str(), &actions_, &attributes_, argv.data(), environ);
  }

 private:
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
};

}  // namespace kaeshi::impl
