kaeshi_add_layer(study kaeshi_search kaeshi_game fmt::fmt nlohmann_json::nlohmann_json)
