kaeshi_add_layer(study kaeshi_search kaeshi_formats kaeshi_book fmt::fmt nlohmann_json::nlohmann_json)
