#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

constexpr Code kReviewOfOtherGame{"study.review_of_other_game",
                                  "the review is not one of this game"};
constexpr Code kReviewUnreadable{"study.review_unreadable",
                                 "the review cannot be read: it is damaged"};
constexpr Code kReviewTooNew{"study.review_too_new", "the review was saved by a newer Kaeshi"};

}  // namespace kaeshi::impl::codes
