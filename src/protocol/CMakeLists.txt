kaeshi_add_layer(protocol kaeshi_game kaeshi_search fmt::fmt)
