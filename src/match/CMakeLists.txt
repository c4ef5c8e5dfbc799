kaeshi_add_layer(match kaeshi_formats kaeshi_human kaeshi_runtime fmt::fmt)
