#include <fmt/core.h>

#include <cstdio>

#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "server/access.hpp"
#include "server/http_server.hpp"
#include "system/browser.hpp"

namespace kaeshi::impl {
namespace {

struct ServeFlags {
  ListenOptions listen;
  bool noOpen = false;
  EngineFlags engine;
};

ExitStatus runServe(const ServeFlags& flags) {
  Services services(flags.engine.engineOptions(), flags.engine.seedOrRandom(), kMaxSearches,
                    flags.engine.book());
  serveHttp(flags.listen, services, [&flags](const std::string& url) {
    if (!isLoopbackName(flags.listen.host)) {
      fmt::print(stderr,
                 "kaeshi: warning: --host {} opens the app to everyone who can reach this "
                 "machine, with no password\n",
                 flags.listen.host);
    }
    fmt::print("{}\n", url);
    std::fflush(stdout);
    const bool opened = !flags.noOpen && openInBrowser(url);
    fmt::print(stderr, "{} Ctrl-C stops Kaeshi.\n",
               opened ? "Opening your browser." : "Open this address in a browser.");
  });
  return ExitStatus::Done;
}

}  // namespace

void addServeCommand(Command& root) {
  auto flags = std::make_shared<ServeFlags>();
  Command command = root.subcommand("serve", "Start the web app");
  command
      .option("--port", flags->listen.port,
              fmt::format("0 takes any free port (default: {}, or the next free)", kDefaultPort))
      .valueName("N")
      .range(0, 65535);
  command.option("--host", flags->listen.host, "Listen here; others may then reach the app")
      .valueName("ADDRESS")
      .showDefault();
  command.flag("--no-open", flags->noOpen, "Do not open a browser");
  flags->engine.addTo(command);
  command.action([flags] { return runServe(*flags); });
}

}  // namespace kaeshi::impl
