kaeshi_always_optimise()
kaeshi_add_layer(human kaeshi_search kaeshi_system)
kaeshi_embed_file(built_in_model.cpp KAESHI_HUMAN_MODEL_FILE ${PROJECT_SOURCE_DIR}/assets/human.bin)
