kaeshi_always_optimise()
kaeshi_add_layer(core kaeshi_base)
