kaeshi_add_layer(game kaeshi_core)
