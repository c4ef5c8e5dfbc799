kaeshi_borrow_headers(Boost::headers boost)
