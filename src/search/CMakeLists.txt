kaeshi_always_optimise()
kaeshi_add_layer(search kaeshi_eval)
