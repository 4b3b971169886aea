shoal_tests(hub SUITES address forwarder http_server hub month_soak watcher USES shoal::hub)
