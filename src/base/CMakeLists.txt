kaeshi_add_layer(base Threads::Threads)
