# Run at install time: has `program` write its man page and completions into `folder`.
# They are removed first, since an earlier install may have left them owned by root.
file(REMOVE ${folder}/man.gz)
foreach(form man bash zsh)
  file(REMOVE ${folder}/${form})
  execute_process(COMMAND ${program} describe ${form}
    OUTPUT_FILE ${folder}/${form}
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(ARCHIVE_CREATE OUTPUT ${folder}/man.gz PATHS ${folder}/man FORMAT raw COMPRESSION GZip)
