#include "cli/commands.hpp"

namespace kaeshi::impl {

void addGenerateCommand(Command& /*root*/) {}

}  // namespace kaeshi::impl
