shoal_tests(chess SUITES diagram fen notation oracle_soak perft variant_san USES shoal::chess)
