#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

constexpr Code kNotARequest{
    "app.not_a_request",
    "a message must be a JSON object with a whole number 'id' and a string 'type'"};
constexpr Code kRequestTooDeep{"app.too_deep", "the message is nested too deeply"};
constexpr Code kUnknownRequest{"app.unknown_type", "there is no message of type '{0}'"};
constexpr Code kFieldNotText{"app.field_not_text", "'{0}' must be a string"};
constexpr Code kFieldNotObject{"app.field_not_object", "'{0}' must be an object"};
constexpr Code kFieldNotList{"app.field_not_list", "'{0}' must be a list"};
constexpr Code kFieldNotInteger{"app.field_not_integer",
                                "'{0}' must be a whole number from {1} to {2}"};
constexpr Code kFieldNotSeconds{"app.field_not_seconds",
                                "'{0}' must be a number of seconds from 0 to {1}"};
constexpr Code kFieldNotSquare{"app.field_not_square", "'{0}' must be a square"};
constexpr Code kFieldNotColor{"app.field_not_color", "'{0}' must be black or white"};
constexpr Code kFieldNotResult{"app.field_not_result", "'{0}' must be solved or missed"};
constexpr Code kFieldNotFormat{"app.field_not_format", "there is no format '{0}'"};
constexpr Code kOpponentIncomplete{"app.opponent_incomplete",
                                   "an opponent is a player and a color"};
constexpr Code kNoBookToDeepen{"app.no_book", "Kaeshi was started without a book"};
constexpr Code kNoSuchListedGame{"app.no_such_game", "there is no game {0}"};

constexpr Code kFileNotKept{"app.file_not_kept", "the file is no longer at hand; open it again"};
constexpr Code kTooManyKeptFiles{"app.too_many_files", "a tab may keep at most {0} files open"};
constexpr Code kTooManyRequests{"app.too_many_requests",
                                "at most {0} requests may wait for an answer"};
constexpr Code kTooManySearches{
    "app.too_many_searches",
    "the engine runs at most {0} searches at once; stop one in another tab"};
constexpr Code kRequestTooLarge{"app.too_large", "this needs more than {0} MB of memory to read"};
constexpr Code kQueueFull{"app.queue_full", "too much is waiting for an answer; try again shortly"};
constexpr Code kRequestOutOfMemory{"app.out_of_memory", "there is not enough memory for this"};
constexpr Code kUnexpectedFailure{"app.unexpected", "something went wrong inside Kaeshi ({0})"};
constexpr Code kExportTooLarge{
    "app.export_too_large",
    "the app exports at most {0} games or {1} MB; use kaeshi archive export"};
constexpr Code kBackupTooLarge{"app.backup_too_large",
                               "the app backs up an archive of at most {0} MB"};

}  // namespace kaeshi::impl::codes
