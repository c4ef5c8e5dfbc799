// An Emscripten library, which passes the calls of host.hpp on to Module.host.
addToLibrary({
  hostInput: (...values) => Module.host.input(...values),
  hostBookSize: () => Module.host.bookSize(),
  hostReadBook: (...values) => Module.host.readBook(...values),
  hostDecode: (...values) => Module.host.decode(...values),
  hostCollect: (...values) => Module.host.collect(...values),
  hostSend: (...values) => Module.host.send(...values),
  hostPoll: () => Module.host.poll(),
  hostFileSize: (...values) => Module.host.fileSize(...values),
  hostRead: (...values) => Module.host.read(...values),
  hostWrite: (...values) => Module.host.write(...values),
  hostTruncate: (...values) => Module.host.truncate(...values),
  hostFlush: (...values) => Module.host.flush(...values),
});
