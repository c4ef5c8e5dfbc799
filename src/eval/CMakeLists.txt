kaeshi_always_optimise()
kaeshi_add_layer(eval kaeshi_core)
