ch06-reported-failure = { $entry } reported that a CUDA call failed
ch06-wrong-centroid =
    the centroid of { $vectors ->
        [one] { $vectors } vector
       *[other] { $vectors } vectors
    } is off by { $error }
ch06-wrong-length =
    total_length of { $vectors ->
        [one] { $vectors } vector
       *[other] { $vectors } vectors
    } is { $actual }, not { $expected }
