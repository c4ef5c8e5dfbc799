#include "human/human_model.hpp"
#include "system/embed.hpp"

#if defined(__wasm__)
// WebAssembly has none of the sections that the macro names, but its compiler can read a file.
namespace kaeshi::impl::embedded {
static std::string_view humanModel() {
#pragma clang diagnostic ignored "-Wc23-extensions"
  static const unsigned char kBytes[] = {
#embed KAESHI_HUMAN_MODEL_FILE
  };
  return {reinterpret_cast<const char*>(kBytes), sizeof kBytes};
}
}  // namespace kaeshi::impl::embedded
#else
KAESHI_EMBED_FILE(humanModel, KAESHI_HUMAN_MODEL_FILE)
#endif

namespace kaeshi::impl {

const HumanModel& builtInHumanModel() {
  static const HumanModel model = HumanModel::fromBytes(embedded::humanModel(), "human.bin");
  return model;
}

}  // namespace kaeshi::impl
