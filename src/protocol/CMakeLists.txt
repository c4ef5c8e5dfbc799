kaeshi_add_layer(protocol kaeshi_game kaeshi_search kaeshi_book fmt::fmt)
