kaeshi_add_layer(match kaeshi_formats kaeshi_search fmt::fmt)
