#include "cli/commands.hpp"

namespace kaeshi::impl {

void addPredictCommand(Command& /*root*/) {}

}  // namespace kaeshi::impl
