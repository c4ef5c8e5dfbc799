# The part of this layer that libkaeshi holds: boards and transcripts. These files use only
# the standard library, so that a project which fetches ours needs nothing else.
set(KAESHI_NOTATION_SOURCES board_text.cpp fields.cpp move_lexer.cpp transcript.cpp)
list(TRANSFORM KAESHI_NOTATION_SOURCES PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

add_library(kaeshi_notation STATIC ${KAESHI_NOTATION_SOURCES})
target_link_libraries(kaeshi_notation PUBLIC kaeshi_game kaeshi_system)
set_target_properties(kaeshi_notation PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
kaeshi_set_warnings(kaeshi_notation)
