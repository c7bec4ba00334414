ch13-case-depots =
    n = { $n }, { $depots ->
        [one] { $depots } depot
       *[other] { $depots } depots
    }, reach { $reach }
ch13-print-the-index = Print the index that a wrong sample came from, and work it out by hand.
