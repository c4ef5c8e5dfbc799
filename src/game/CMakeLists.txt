kaeshi_add_layer(game kaeshi_core kaeshi_system fmt::fmt nlohmann_json::nlohmann_json)
