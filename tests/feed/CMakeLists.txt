shoal_tests(feed SUITES catch_up file_reader line_splitter player recording relay timeline USES shoal::feed ZLIB::ZLIB)
