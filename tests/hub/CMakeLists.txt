shoal_tests(hub SUITES address forwarder http_server hub watcher USES shoal::hub)
