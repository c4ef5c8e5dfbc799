kaeshi_always_optimise()
kaeshi_add_layer(eval kaeshi_core kaeshi_system)
kaeshi_embed_file(weights.cpp KAESHI_WEIGHTS_FILE ${PROJECT_SOURCE_DIR}/assets/weights.bin)
