#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// {0} is a file. {1} is one of the causes below, or else the system's own words.
constexpr Code kCannotOpenFile{"system.cannot_open", "{0}: cannot open: {1}"};
constexpr Code kCannotReadFile{"system.cannot_read", "{0}: cannot read: {1}"};
constexpr Code kCannotWriteFile{"system.cannot_write", "{0}: cannot write: {1}"};
constexpr Code kCannotReadStream{"system.cannot_read_stream", "cannot read: {0}"};
constexpr Code kCannotWriteResults{"system.cannot_write_results", "cannot write the results: {0}"};
constexpr Code kCannotOpenPipe{"system.cannot_open_pipe", "cannot open a pipe: {0}"};
constexpr Code kFileBeingWritten{"system.being_written", "{0}: another process is writing it"};

constexpr Code kNoSuchFile{"system.no_such_file", "No such file or directory"};
constexpr Code kPermissionDenied{"system.permission_denied", "Permission denied"};
constexpr Code kDiskFull{"system.disk_full", "No space left on device"};
constexpr Code kNotRegularFile{"system.not_regular_file", "it is not a regular file"};
constexpr Code kFileIsReadOnly{"system.read_only", "the file is read-only"};

constexpr Code kNoDataFolder{"system.no_data_folder",
                             "there is no folder for your data: set KAESHI_HOME or HOME"};
constexpr Code kMoreThanMachineHas{"system.more_than_machine_has",
                                   "cannot allocate {0} MB: this machine has {1} MB"};
constexpr Code kMemoryRefused{"system.memory_refused",
                              "cannot allocate {0} MB: the system refused"};

}  // namespace kaeshi::impl::codes
