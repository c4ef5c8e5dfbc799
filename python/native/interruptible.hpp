#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <functional>
#include <future>
#include <stop_token>

namespace kaeshi::impl {

// Runs `work` without the GIL. Ctrl-C, or any signal whose handler raises, stops the work and is
// raised here. Python runs handlers only on its main thread, so that one waits while another works.
inline void runInterruptibly(const std::function<void(const std::stop_token&)>& work,
                             const std::stop_token& stop = {}) {
  namespace py = pybind11;
  const py::module_ threading = py::module_::import("threading");
  const bool getsSignals = threading.attr("current_thread")().is(threading.attr("main_thread")());
  const py::gil_scoped_release released;
  if (!getsSignals) return work(stop);

  std::stop_source either;
  const std::stop_callback passOn(stop, [&] { either.request_stop(); });
  // Its destructor waits for the work, which may need the GIL for a callback.
  std::future<void> running = std::async(std::launch::async, work, either.get_token());
  while (running.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    const py::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) {
      either.request_stop();
      throw py::error_already_set();
    }
  }
  running.get();
}

}  // namespace kaeshi::impl
