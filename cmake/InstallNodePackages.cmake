# cmake -DNPM=PROGRAM -DFOLDER=PATH -P InstallNodePackages.cmake
# Runs `npm ci` in FOLDER, unless it has already run for this package-lock.json.

# Several build folders share one node_modules.
file(LOCK ${FOLDER}/.install.lock)

file(SHA256 ${FOLDER}/package-lock.json wanted)
set(stamp ${FOLDER}/node_modules/.installed-${wanted})
if(NOT EXISTS ${stamp})
  execute_process(COMMAND ${NPM} ci --include=dev --ignore-scripts --loglevel=error
    WORKING_DIRECTORY ${FOLDER}
    COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH ${stamp})
endif()
