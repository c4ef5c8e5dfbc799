kaeshi_add_layer(system Threads::Threads)
