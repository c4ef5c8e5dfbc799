#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// A place, such as a file's name, and the message that holds there.
constexpr Code kAt{"base.at", "{0}: {1}"};

constexpr Code kHeapExhausted{"base.heap_exhausted", "cannot allocate {0} MB"};

// Sealed files. {0} is the file, and {1} one of the kinds below.
constexpr Code kSealOfOtherKind{"base.seal_of_other_kind", "{0}: not a Kaeshi {1}"};
constexpr Code kSealOfOtherVersion{"base.seal_of_other_version",
                                   "{0}: a {1} of version {2}; this program reads version {3}"};
constexpr Code kSealCutShort{"base.seal_cut_short", "{0}: the {1} is cut short"};
constexpr Code kSealedPayloadCutShort{"base.sealed_payload_cut_short",
                                      "{0}: the {1} is cut short: {2} of {3} bytes"};
constexpr Code kSealBroken{"base.seal_broken",
                           "{0}: the {1} is damaged: its checksum does not match"};

constexpr Code kSealedBook{"base.book_file", "book file"};
constexpr Code kSealedWeights{"base.weights_file", "weights file"};
constexpr Code kSealedTrainingData{"base.training_data_file", "training data file"};
constexpr Code kSealedCheckpoint{"base.checkpoint_file", "fitting checkpoint file"};

}  // namespace kaeshi::impl::codes
