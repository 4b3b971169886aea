shoal_tests(supply SUITES downloader release USES shoal::release_server)
