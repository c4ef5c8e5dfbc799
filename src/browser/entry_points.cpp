// The app in one of the browser's workers: one session, whose jobs run on the worker's own thread.

#include <emscripten/em_macros.h>

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>
#include <random>

#include "app/routes.hpp"
#include "app/session.hpp"
#include "browser/host.hpp"
#include "browser/storage.hpp"
#include "eval/weights.hpp"

namespace kaeshi::impl {
namespace {

std::optional<std::string> input(HostInput which) { return collectFromHost(hostInput(which)); }

void sendToPage(const Frame& frame) {
  hostSend(frame.json.data(), frame.json.size(), frame.file ? frame.file->data() : nullptr,
           frame.file ? frame.file->size() : 0);
}

// WebAssembly's memory never shrinks, so each step frees what the next can use again.
std::shared_ptr<const Weights> weightsFromHost() {
  const Parameters parameters(input(HostInput::Weights).value(), "weights.bin");
  return std::make_shared<const Weights>(parameters);
}

std::shared_ptr<const Book> bookFromHost() {
  const std::uint64_t size = hostBookSize();
  const auto read = [size](std::uint64_t offset, std::size_t wanted) {
    std::string bytes(std::min<std::uint64_t>(wanted, size - std::min(offset, size)), '\0');
    hostReadBook(bytes.data(), static_cast<int>(bytes.size()), static_cast<int>(offset));
    return bytes;
  };
  return size > 0 ? Book::fromSource({size, read}, "book.bin") : nullptr;
}

class WorkerApp {
 public:
  WorkerApp(int threads, std::size_t hashMegabytes)
      : engines_(
            [=] {
              return EngineOptions{.threads = threads,
                                   .hashMegabytes = hashMegabytes,
                                   .weights = weightsFromHost(),
                                   .poll = hostPoll};
            },
            1),
        services_(
            {.executor = [this](std::function<void()> task) { tasks_.push_back(std::move(task)); },
             .engines = engines_,
             .openArchive = openStoredArchive,
             .book = bookFromHost(),
             .seed = std::random_device{}(),
             // A larger one could not be restored.
             .maxBackupBytes = kDefaultBudgetBytes / 2}),
        session_(services_, sendToPage) {}

  Session& session() { return session_; }

  void runTasks() {
    for (; !tasks_.empty(); tasks_.pop_front()) tasks_.front()();
  }

 private:
  std::deque<std::function<void()>> tasks_;
  EnginePool engines_;
  Services services_;
  Session session_;
};

std::optional<WorkerApp> workerApp;

const char* workerFor(const Route& route) {
  if (route.lane == LaneName::Archive || route.readsArchive) return "archive";
  if (route.lane == LaneName::Quick) return "quick";
  return route.lane == LaneName::Review ? "review" : "position";
}

}  // namespace

extern "C" {

// Sends one frame: for each type of message, the worker that is to answer it.
EMSCRIPTEN_KEEPALIVE void start_app(int threads, std::size_t hashMegabytes) {
  workerApp.emplace(threads, hashMegabytes);
  Json workers;
  for (const Route* route : allRoutes()) workers[std::string(route->type)] = workerFor(*route);
  sendToPage({workers.dump()});
}

// It runs no job, so hostPoll may call it.
EMSCRIPTEN_KEEPALIVE void receive_frame() {
  workerApp->session().receive({input(HostInput::FrameJson).value(), input(HostInput::FrameFile)});
}

EMSCRIPTEN_KEEPALIVE void run_jobs() { workerApp->runTasks(); }
}

}  // namespace kaeshi::impl
