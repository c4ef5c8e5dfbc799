kaeshi_add_layer(protocol kaeshi_formats kaeshi_human kaeshi_book kaeshi_study fmt::fmt)
