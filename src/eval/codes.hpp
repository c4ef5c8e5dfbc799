#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

constexpr Code kOtherNetworkSize{"eval.other_size",
                                 "these weights are for a network of another size"};
constexpr Code kOtherNetworkDesign{"eval.other_design",
                                   "these weights are for a network with other inputs or scales"};
constexpr Code kSectionMissing{"eval.section_missing", "the weights have no section '{0}'"};
constexpr Code kSectionShape{"eval.section_shape",
                             "the weights' section '{0}' is {1}, and this program needs {2}"};
constexpr Code kSectionInvalid{"eval.section_invalid",
                               "the weights' section '{0}' holds numbers that cannot be right"};

}  // namespace kaeshi::impl::codes
