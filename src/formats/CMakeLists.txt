kaeshi_add_layer(formats kaeshi_notation fmt::fmt nlohmann_json::nlohmann_json)

get_target_property(sources kaeshi_formats SOURCES)
list(REMOVE_ITEM sources ${KAESHI_NOTATION_SOURCES})
set_property(TARGET kaeshi_formats PROPERTY SOURCES ${sources})
