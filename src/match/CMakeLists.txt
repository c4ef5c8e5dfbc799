kaeshi_add_layer(match kaeshi_game kaeshi_search fmt::fmt)
