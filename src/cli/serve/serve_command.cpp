#include <fmt/core.h>

#include <cstdio>
#include <mutex>
#include <optional>

#include "archive/archive_file.hpp"
#include "base/parallel.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/commands.hpp"
#include "cli/common/engine_flags.hpp"
#include "server/access.hpp"
#include "server/http_server.hpp"
#include "server/memory_plan.hpp"
#include "system/browser.hpp"
#include "system/output_file.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct ServeFlags {
  ListenOptions listen;
  bool noOpen = false;
  EngineFlags engine;
  ArchiveFlags archive;
};

// The app, with this machine's threads, engines and files.
class LocalApp {
 public:
  explicit LocalApp(const ServeFlags& flags)
      : engines_(flags.engine.engineOptions(),
                 searchesAtOnce(Resources::own(), flags.engine.hashMegabytes)),
        archiveFlags_(flags.archive),
        services_({.executor = [this](std::function<void()> task) { tasks_.post(std::move(task)); },
                   .engines = engines_,
                   .openArchive = [this](Intent intent) { return openArchive(intent); },
                   .book = flags.engine.book(),
                   .seed = flags.engine.seedOrRandom(),
                   .budgetBytes = requestBudget(Resources::own())}) {}

  Services& services() { return services_; }

 private:
  Database openArchive(Intent intent) {
    if (intent == Intent::Write) refuseReadOnly(archive().path());
    return archive().open(intent);
  }

  // Found when first needed, so that the rest of the app works without a data folder.
  ArchiveFile& archive() {
    const std::lock_guard lock(archiveMutex_);
    return archive_ ? *archive_ : archive_.emplace(archiveFlags_.path());
  }

  EnginePool engines_;
  ArchiveFlags archiveFlags_;
  std::mutex archiveMutex_;
  std::optional<ArchiveFile> archive_;
  Services services_;
  // Last, so that it finishes the accepted writes while all that they use is still there.
  BackgroundTasks tasks_;
};

ExitStatus runServe(const ServeFlags& flags) {
  LocalApp app(flags);
  serveHttp(flags.listen, app.services(), [&flags](const std::string& url) {
    if (!isLoopbackName(flags.listen.host)) {
      fmt::print(stderr,
                 "kaeshi: warning: --host {} opens the app to everyone who can reach this "
                 "machine, with no password\n",
                 flags.listen.host);
    }
    fmt::print("{}\n", url);
    flushStandardOutput();
    const bool opened = !flags.noOpen && openInBrowser(url);
    fmt::print(stderr, "{} Ctrl-C stops Kaeshi.\n",
               opened ? "Opening your browser." : "Open this address in a browser.");
  });
  if (app.services().isWriting()) {
    fmt::print(stderr, "Finishing what is being saved. Another Ctrl-C gives that up.\n");
  }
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
  flags->archive.addTo(command, false);
  flags->engine.hashMegabytes = static_cast<int>(defaultServerHash(Resources::own()));
  flags->engine.addTo(command);
  command.action([flags] { return runServe(*flags); });
}

}  // namespace kaeshi::impl
