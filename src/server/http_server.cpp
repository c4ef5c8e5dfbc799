// The only file that includes Boost.Beast, which is slow to compile.

#include "server/http_server.hpp"

#include <algorithm>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <new>
#include <set>

#include "app/session.hpp"
#include "base/error.hpp"
#include "server/access.hpp"
#include "server/page.hpp"

namespace kaeshi::impl {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Request = http::request<http::empty_body>;
using Response = http::response<http::string_body>;
// Beast compiles an operation once for each type of handler, so all handlers have one type.
using Completion = std::function<void(ErrorCode, std::size_t)>;

constexpr int kMaxConnections = 128;
constexpr std::size_t kMaxSessions = 32;
// Browsers send the cookies of every other program on localhost too.
constexpr std::uint32_t kMaxHeaderBytes = 64 << 10;
constexpr std::size_t kMaxMessageBytes = std::size_t{12} << 20;
constexpr std::size_t kMaxUnsentBytes = std::size_t{64} << 20;
constexpr std::chrono::seconds kRequestTimeout{10};
constexpr std::chrono::seconds kSilenceTimeout{120};
constexpr std::chrono::milliseconds kPauseAfterFailedAccept{100};
constexpr int kPortsToTry = 20;
#ifdef _WIN32
// There the option would take a port that another program is listening on.
constexpr bool kReuseAddress = false;
#else
constexpr bool kReuseAddress = true;
#endif

class EngineSocket;

struct Site {
  Services& services;
  std::string host;
  int connections = 0;
  std::set<EngineSocket*> sockets{};
};

// Adds one to a count for as long as it lives.
class Counted {
 public:
  explicit Counted(int& count) : count_(++count) {}
  ~Counted() { --count_; }
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;

 private:
  int& count_;
};

std::string_view view(boost::beast::string_view text) { return {text.data(), text.size()}; }

// A frame with a file is a binary message: its JSON, a zero byte, and the file.
Frame frameOf(std::string_view message) {
  const std::size_t zero = message.find('\0');
  if (zero == std::string_view::npos) return {std::string(message)};
  return {std::string(message.substr(0, zero)), std::string(message.substr(zero + 1))};
}

std::string messageOf(Frame frame) {
  if (frame.file) frame.json.append(1, '\0').append(*frame.file);
  return std::move(frame.json);
}

class EngineSocket : public std::enable_shared_from_this<EngineSocket> {
 public:
  EngineSocket(Tcp::socket socket, Site& site) : site_(site), stream_(std::move(socket)) {
    site_.sockets.insert(this);
  }
  ~EngineSocket() { site_.sockets.erase(this); }
  EngineSocket(const EngineSocket&) = delete;
  EngineSocket& operator=(const EngineSocket&) = delete;

  void close() {
    session_.reset();
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
  }

  void start(const Request& request) {
    stream_.read_message_max(kMaxMessageBytes);
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::timeout{kRequestTimeout, kSilenceTimeout, true});
    stream_.async_accept(request, [self = shared_from_this()](ErrorCode error) {
      if (!error) self->open();
    });
  }

 private:
  void open() {
    // Only the I/O thread may own the socket, or a job's thread might be the one to destroy it.
    auto send = [weak = weak_from_this(), executor = stream_.get_executor()](Frame frame) {
      asio::post(executor, [weak, message = messageOf(std::move(frame))]() mutable {
        if (const auto self = weak.lock()) self->enqueue(std::move(message));
      });
    };
    session_.emplace(site_.services, std::move(send));
    read();
  }

  void read() {
    stream_.async_read(input_, Completion([self = shared_from_this()](ErrorCode error, auto size) {
                         if (error || !self->session_) return self->close();
                         const auto* text = static_cast<const char*>(self->input_.data().data());
                         self->session_->receive(frameOf({text, size}));
                         self->input_.clear();
                         self->input_.shrink_to_fit();
                         self->read();
                       }));
  }

  void enqueue(std::string message) {
    unsentBytes_ += message.size();
    if (unsentBytes_ > kMaxUnsentBytes) return close();
    unsent_.push_back(std::move(message));
    if (unsent_.size() == 1) write();
  }

  void write() {
    stream_.binary(unsent_.front().find('\0') != std::string::npos);
    stream_.async_write(asio::buffer(unsent_.front()),
                        Completion([self = shared_from_this()](ErrorCode error, auto size) {
                          if (error) return self->close();
                          self->unsentBytes_ -= size;
                          self->unsent_.pop_front();
                          if (!self->unsent_.empty()) self->write();
                        }));
  }

  Site& site_;
  websocket::stream<Tcp::socket, false> stream_;
  boost::beast::flat_buffer input_;
  std::deque<std::string> unsent_;
  std::size_t unsentBytes_ = 0;
  std::optional<Session> session_;
};

Response respondWith(http::status status, std::string_view mediaType, std::string_view content) {
  Response response(status, 11, std::string(content));
  response.set(http::field::content_type, std::string(mediaType));
  response.set(http::field::cache_control, "no-cache");
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Content-Security-Policy",
               "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
               "frame-ancestors 'none'");
  response.keep_alive(false);
  response.prepare_payload();
  return response;
}

Response refuse(http::status status, const std::string& cause) {
  return respondWith(status, "text/plain; charset=utf-8", cause + "\n");
}

Response pageResponse(const Request& request) {
  const bool headOnly = request.method() == http::verb::head;
  if (request.method() != http::verb::get && !headOnly) {
    return refuse(http::status::method_not_allowed, "Only GET and HEAD are allowed.");
  }
  std::string_view path = view(request.target());
  path = path.substr(0, path.find('?'));
  const auto files = pageFiles();
  const auto file = std::ranges::find(files, path == "/" ? "/index.html" : path, &PageFile::path);
  Response response = file == files.end()
                          ? refuse(http::status::not_found, "There is no such page.")
                          : respondWith(http::status::ok, file->mediaType, file->content);
  if (headOnly) response.body().clear();
  return response;
}

// Answers one request, or hands the connection on to an EngineSocket.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Tcp::socket socket, Site& site)
      : site_(site),
        counted_(site.connections),
        socket_(std::move(socket)),
        deadline_(socket_.get_executor(), kRequestTimeout) {}

  void start() {
    parser_.header_limit(kMaxHeaderBytes);
    ErrorCode ignored;
    socket_.set_option(Tcp::no_delay(true), ignored);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode error) {
      if (const auto self = weak.lock()) self->socket_.close(error);
    });
    http::async_read_header(socket_, input_, parser_,
                            Completion([self = shared_from_this()](ErrorCode error, auto) {
                              if (!error) return self->answer(self->parser_.get());
                              self->send(refuse(http::status::bad_request, error.message()));
                            }));
  }

 private:
  void answer(const Request& request) {
    const std::string_view host = view(request[http::field::host]);
    const std::string_view origin = view(request[http::field::origin]);
    const bool wantsEngine = websocket::is_upgrade(request) && request.target() == "/engine";
    if (!isAllowedHost(host, site_.host)) {
      send(refuse(http::status::forbidden, "Open Kaeshi at the address that it printed."));
    } else if ((wantsEngine || !origin.empty()) && !isOwnOrigin(origin, host)) {
      send(refuse(http::status::forbidden, "Only Kaeshi's own page may use this server."));
    } else if (!wantsEngine) {
      send(pageResponse(request));
    } else if (site_.sockets.size() >= kMaxSessions) {
      send(refuse(http::status::service_unavailable,
                  "At most " + std::to_string(kMaxSessions) + " tabs may be open."));
    } else {
      std::make_shared<EngineSocket>(std::move(socket_), site_)->start(request);
    }
  }

  void send(Response response) {
    response_ = std::move(response);
    http::async_write(socket_, response_,
                      Completion([self = shared_from_this()](ErrorCode error, auto) {
                        self->socket_.shutdown(Tcp::socket::shutdown_send, error);
                      }));
  }

  Site& site_;
  Counted counted_;
  Tcp::socket socket_;
  asio::steady_timer deadline_;
  boost::beast::flat_buffer input_;
  http::request_parser<http::empty_body> parser_;
  Response response_;
};

void acceptConnections(Tcp::acceptor& acceptor, Site& site) {
  acceptor.async_accept([&acceptor, &site](ErrorCode error, Tcp::socket socket) {
    if (error) {
      // Out of file descriptors, most likely, and an immediate retry would spin.
      auto pause =
          std::make_shared<asio::steady_timer>(acceptor.get_executor(), kPauseAfterFailedAccept);
      pause->async_wait(
          [&acceptor, &site, pause](ErrorCode) { acceptConnections(acceptor, site); });
      return;
    }
    acceptConnections(acceptor, site);
    if (site.connections < kMaxConnections) {
      std::make_shared<HttpConnection>(std::move(socket), site)->start();
    }
  });
}

// A browser keeps the user's games under the page's port, so the ports are tried in a fixed order.
std::vector<int> portsToTry(const ListenOptions& options) {
  if (options.port) return {*options.port};
  std::vector<int> ports(kPortsToTry + 1, 0);
  for (int i = 0; i < kPortsToTry; ++i) ports[i] = kDefaultPort + i;
  return ports;
}

Tcp::acceptor listenOn(asio::io_context& io, const ListenOptions& options) {
  ErrorCode error;
  const auto addresses = Tcp::resolver(io).resolve(options.host, "", error);
  if (error) throw Error("cannot listen on '" + options.host + "': " + error.message());
  Tcp::endpoint endpoint = addresses.begin()->endpoint();
  for (const int port : portsToTry(options)) {
    endpoint.port(static_cast<std::uint16_t>(port));
    try {
      return {io, endpoint, kReuseAddress};
    } catch (const boost::system::system_error& failure) {
      error = failure.code();
    }
  }
  const std::string port = options.port ? ", port " + std::to_string(*options.port) : "";
  throw Error("cannot listen on " + options.host + port + ": " + error.message());
}

std::string urlOf(const Tcp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  std::string host = address.is_v6() ? "[" + address.to_string() + "]" : address.to_string();
  if (address.is_unspecified()) host = "localhost";
  return "http://" + host + ":" + std::to_string(endpoint.port()) + "/";
}

}  // namespace

void serveHttp(const ListenOptions& options, Services& services,
               const std::function<void(const std::string&)>& onListening) {
  Site site{services, options.host};
  asio::io_context io(1);
  Tcp::acceptor acceptor = listenOn(io, options);
  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&io](ErrorCode, int) { io.stop(); });
  acceptConnections(acceptor, site);
  onListening(urlOf(acceptor.local_endpoint()));
  while (!io.stopped()) {
    try {
      io.run();
    } catch (const std::bad_alloc&) {
      continue;  // The connection that needed it has closed, and its page will connect again.
    }
  }
  // So that no job sends anything while `io` is being destroyed.
  for (EngineSocket* socket : site.sockets) socket->close();
}

}  // namespace kaeshi::impl
