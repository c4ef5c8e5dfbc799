kaeshi_add_layer(runtime kaeshi_search kaeshi_system)
kaeshi_embed_file(built_in_weights.cpp KAESHI_WEIGHTS_FILE ${PROJECT_SOURCE_DIR}/assets/weights.bin)
