// The library headers that most layers read; see Precompile.cmake.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <stop_token>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

// Never called. Clang keeps the templates that it needs, so no layer instantiates them again.
inline std::string kaeshiInstantiateJson(const std::string& text) {
  const nlohmann::json sorted = {{"text", text}, {"json", nlohmann::json::parse(text)}, {"n", 1}};
  const nlohmann::ordered_json ordered = {{"text", text}, {"n", 1}};
  return sorted.dump() + ordered.dump();
}
