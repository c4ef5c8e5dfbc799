kaeshi_add_layer(protocol kaeshi_formats kaeshi_search kaeshi_book fmt::fmt)
