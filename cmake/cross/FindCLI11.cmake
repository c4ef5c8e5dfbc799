kaeshi_borrow_headers(CLI11::CLI11 CLI)
