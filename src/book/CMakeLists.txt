kaeshi_always_optimise()
kaeshi_add_layer(book kaeshi_search kaeshi_human kaeshi_formats)
kaeshi_embed_file(built_in.cpp KAESHI_BOOK_FILE ${PROJECT_SOURCE_DIR}/assets/book.bin)
