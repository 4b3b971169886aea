shoal_tests(chess SUITES diagram fen notation perft variant_san USES shoal::chess)
