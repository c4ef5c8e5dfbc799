kaeshi_add_layer(match kaeshi_formats kaeshi_human fmt::fmt)
