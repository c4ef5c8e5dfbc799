kaeshi_always_optimise()
kaeshi_add_layer(human kaeshi_search)
