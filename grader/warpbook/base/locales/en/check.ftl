check-built-for = built for sm_{ $architecture }
check-in-order = with the threads in another order
check-optimised = as optimised code
check-no-such-case = { $exercise } has no case "{ $case }". It has: { $cases }
check-no-labels = { $exercise } has no cases with labels, so leave out --case.
check-case-of-one = --case needs one exercise, and { $count } are selected.
check-on-gpu = on the { $gpu }
check-does-not-compile =
    the exercise's check does not compile:
    { $log }
check-progress-not-saved = Your progress was not saved: { $reason }
check-picture-not-saved = Your picture was not saved: { $reason }
check-no-sanitizer = compute-sanitizer is not installed, so faults on the GPU go unnoticed.
check-tally = { $passed } of { $total } passed.
check-sanitizer-advice = The simulator names the buffer, and finds more kinds of fault.
check-part-fails =
    this exercise runs your answer to { $part }, which does not pass yet
    Solve that one first. To see what is wrong with it: ./warpbook check { $part }
