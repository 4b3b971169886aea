shoal_tests(chess SUITES diagram fen notation perft USES shoal::chess)
