find_package(SQLite3 REQUIRED)

kaeshi_add_layer(archive kaeshi_book kaeshi_study SQLite::SQLite3)
