speed-timing = Timing { $exercise } ...
speed-not-a-challenge = { $count ->
        [0] this workbook has no speed challenge.
       *[other] only speed challenges are timed. They are { $names }.
    }
speed-does-not-build =
    { $file } does not build:
    { $log }
speed-unbuildable =
    the answer could not be built for timing:
    { $why }
speed-no-baseline = { $baseline } could not be timed: { $why }
speed-other-cases = its cases are not the baseline's

speed-your-answer = your answer
speed-our-solution = our solution
speed-your-step = { $step } (yours)
speed-heading = { $outcome ->
        [bronze] bronze
        [silver] silver
        [gold] gold
        [build-failed] build failed
        [wrong-answer] wrong answer
        [fault] fault
        [timeout] timeout
        [error] error
       *[none] no mark
    }
speed-timed-on = (timed on the { $gpu })
speed-suspects = It passed the check, whose cases are smaller. { $status ->
        [fault] Look for an index that overflows, or a grid or an array that is too large.
       *[wrong-answer] Look for an index that overflows, a grid that stops short, or something left over from the call before.
    }
speed-no-bar = No bar for { $label }. { $why }
speed-standing = { $cases ->
        [1] It runs at { $ratio } times the speed of { $baseline }.
       *[other] It runs at { $ratio } times the speed of { $baseline } in its worst case.
    } The marks begin at: bronze { $bronze }, silver { $silver }, gold { $gold }.
