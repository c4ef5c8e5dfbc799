kaeshi_always_optimise()
kaeshi_add_layer(train kaeshi_runtime kaeshi_human fmt::fmt)
target_compile_options(kaeshi_train PRIVATE -fno-math-errno -fno-trapping-math)  # lets loops vectorise
