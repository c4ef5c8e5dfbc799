kaeshi_add_layer(shard kaeshi_system kaeshi_formats fmt::fmt)
