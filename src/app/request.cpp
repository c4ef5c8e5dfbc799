#include "app/request.hpp"

#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>

#include "app/codes.hpp"
#include "base/error.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {
namespace {

// What nlohmann takes, in bytes, with the allocator's overhead.
constexpr std::uint64_t kValueCost = 48;  // 16, and three times that while its array grows
constexpr std::uint64_t kBoxCost = 64;    // the object, array or string that a value points to
constexpr std::uint64_t kKeyCost = 96;    // a node of the object's map

class EnvelopeScanner final : public nlohmann::json::json_sax_t {
 public:
  std::optional<std::int64_t> id;
  std::optional<std::string> type;
  std::string page;
  std::uint64_t cost = 0;

  bool null() override { return charge(kValueCost); }
  bool boolean(bool /*value*/) override { return charge(kValueCost); }
  bool number_float(double /*value*/, const std::string& /*text*/) override {
    return charge(kValueCost);
  }
  bool number_unsigned(std::uint64_t value) override {
    return number_integer(static_cast<std::int64_t>(value));
  }
  bool number_integer(std::int64_t value) override {
    if (isAt("id")) id = value;
    return charge(kValueCost);
  }
  bool string(std::string& value) override {
    if (isAt("type")) type = value;
    if (isAt("page")) page = value;
    return charge(kValueCost + kBoxCost + value.size());
  }
  bool key(std::string& name) override {
    if (depth_ == 1) field_ = name;
    return charge(kKeyCost + name.size());
  }
  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  [[nodiscard]] bool isAt(std::string_view field) const { return depth_ == 1 && field_ == field; }
  bool charge(std::uint64_t bytes) {
    cost += bytes;
    return true;
  }
  // Copying and printing JSON recurse, so its depth is bounded.
  bool enter() {
    if (++depth_ > kMaxNesting) throw Error(codes::kRequestTooDeep);
    return charge(kValueCost + kBoxCost);
  }
  bool leave() {
    --depth_;
    return true;
  }

  int depth_ = 0;
  std::string field_;
};

void emptyFromTheLeaves(nlohmann::json& json) {
  if (!json.is_structured()) return;
  for (nlohmann::json& child : json) emptyFromTheLeaves(child);
  json.clear();
}

}  // namespace

Envelope scanRequest(std::string_view text) {
  EnvelopeScanner scanner;
  if (!nlohmann::json::sax_parse(text, &scanner) || !scanner.id || !scanner.type) {
    throw Error(codes::kNotARequest);
  }
  return {*scanner.id, std::move(*scanner.type), std::move(scanner.page),
          text.size() + scanner.cost};
}

void DismantleJson::operator()(nlohmann::json* json) const {
  emptyFromTheLeaves(*json);
  delete json;
}

RequestFields parseRequest(std::string text) {
  RequestFields fields(new nlohmann::json);
  // Unlike parse(), this builds in place, so that half a message is dismantled too.
  std::istringstream stream(std::move(text));
  stream >> *fields;
  return fields;
}

}  // namespace kaeshi::impl
