kaeshi_add_layer(study
  kaeshi_human kaeshi_formats kaeshi_book fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(kaeshi_study PRIVATE KAESHI_VERSION="${PROJECT_VERSION}")
