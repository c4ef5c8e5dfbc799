kaeshi_add_layer(practice kaeshi_archive kaeshi_study fmt::fmt nlohmann_json::nlohmann_json)
