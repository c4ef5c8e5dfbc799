#include "app/session.hpp"

#include <algorithm>
#include <mutex>
#include <new>
#include <nlohmann/json.hpp>

#include "app/codes.hpp"
#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

// Four full lanes of writes.
constexpr std::size_t kMaxReceipts = 256;
constexpr std::size_t kMaxPageNameBytes = 64;

std::string replyText(const Json& id, const char* kind, Json content) {
  const Json reply = {{"id", id}, {kind, std::move(content)}};
  // An error may quote bytes of a file that are not UTF-8.
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// To be called in a catch block.
Message causeOfFailure() {
  try {
    throw;
  } catch (const Error& error) {
    return error.message();
  } catch (const std::bad_alloc&) {
    return Message(codes::kRequestOutOfMemory);
  } catch (const std::exception& error) {
    return Message(codes::kUnexpectedFailure, std::string_view(error.what()));
  }
}

}  // namespace

// The way back to the page, which a job may outlive.
class Session::Outbox {
 public:
  explicit Outbox(Send send) : send_(std::move(send)) {}

  void send(Frame frame) {
    const std::lock_guard lock(mutex_);
    if (send_) send_(std::move(frame));
  }

  // To be called in a catch block.
  void sendFailure(const Json& id) noexcept {
    try {
      send({replyText(id, "error", messageJson(causeOfFailure()))});
    } catch (const std::bad_alloc&) {
      return;  // There is no memory even to say so.
    }
  }

  void close() {
    const std::lock_guard lock(mutex_);
    send_ = nullptr;
  }

 private:
  std::mutex mutex_;
  Send send_;
};

// A request with all that it needs, so that it can do without its session.
struct Session::Accepted {
  Services& services;
  const Route& route;
  Envelope envelope;
  std::string json;
  KeptFiles files;
  std::shared_ptr<Outbox> outbox;
  Budget::Share share;

  void run(const std::stop_token& stop) {
    try {
      const bool hasReceipt = route.writes && !envelope.page.empty();
      outbox->send(hasReceipt ? answerOnce(stop) : answer(stop));
    } catch (const std::exception&) {
      outbox->sendFailure(envelope.id);
    }
  }

  Frame answer(const std::stop_token& stop) {
    const RequestFields fields = parseRequest(std::move(json));
    const auto progress = [this](Json content) {
      outbox->send({replyText(envelope.id, "progress", std::move(content))});
    };
    Frame reply;
    Json result = route.handler({services, *fields, files, stop, progress, reply.file});
    reply.json = replyText(envelope.id, "result", std::move(result));
    return reply;
  }

  Frame answerOnce(const std::stop_token& stop) {
    std::deque<Receipt>& receipts = services.receipts_;
    const auto earlier = std::ranges::find_if(receipts, [this](const Receipt& receipt) {
      return receipt.id == envelope.id && receipt.page == envelope.page;
    });
    if (earlier != receipts.end()) return {earlier->reply};
    Frame reply = answer(stop);
    if (receipts.size() == kMaxReceipts) receipts.pop_front();
    receipts.push_back({envelope.page, envelope.id, reply.json});
    return reply;
  }
};

Session::Session(Services& services, Send send)
    : services_(services),
      number_(++services.sessions_),
      outbox_(std::make_shared<Outbox>(std::move(send))) {}

Session::~Session() {
  outbox_->close();
  services_.scheduler_.abandon(number_);
}

void Session::receive(Frame frame) {
  Json id;
  try {
    Envelope envelope = scanRequest(frame.json);
    id = envelope.id;
    if (envelope.page.size() > kMaxPageNameBytes) throw Error(codes::kNotARequest);
    if (envelope.type == "stop") {
      files_.erase(envelope.id);
      services_.scheduler_.stop(number_, envelope.id);
    } else if (envelope.type == "file") {
      keepFile(envelope, std::move(frame.file).value_or(""));
    } else {
      accept(std::move(envelope), std::move(frame.json));
    }
  } catch (const std::exception&) {
    outbox_->sendFailure(id);
  }
}

void Session::keepFile(const Envelope& envelope, std::string bytes) {
  if (files_.size() >= kMaxKeptFiles) throw Error(codes::kTooManyKeptFiles, kMaxKeptFiles);
  Budget::Share share = services_.budget_.take(bytes.size());
  files_[envelope.id] = std::make_shared<KeptFile>(KeptFile{std::move(bytes), std::move(share)});
  outbox_->send({replyText(envelope.id, "progress", Json::object())});
}

void Session::accept(Envelope envelope, std::string json) {
  const Route& route = findRoute(envelope.type);
  Budget::Share share = services_.budget_.take(envelope.cost);
  const auto request = std::make_shared<Accepted>(Accepted{
      services_, route, std::move(envelope), std::move(json), files_, outbox_, std::move(share)});
  services_.scheduler_.add({number_, request->envelope.id, route.lane, route.writes,
                            [request](const std::stop_token& stop) { request->run(stop); }});
}

}  // namespace kaeshi::impl
