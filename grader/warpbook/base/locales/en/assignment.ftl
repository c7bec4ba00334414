assignment-none-picked = --only picks none of the assignment's exercises.
assignment-unknown-student = the assignment names the student { $student }, who is not in this class. --dry-run shows the ids.
assignment-needs-zone =
    this download's times have no time zone. Add one to the assignment's [late]:
      time_zone = "Europe/Berlin"
assignment-contradiction = the assignment sets { $what } for the student { $student } twice, and differently.
assignment-late-idle = the assignment's [late] can have no effect: { $gives ->
        [times] this download has times, and [late] has no `due`.
        [flags] Canvas says only whether a file is late, and not when it came. Set `flagged` in [late], or take [late] out.
       *[nothing] this download has no times, and does not say who is late. Take [late] out.
    }
assignment-zero-for-teams = `zero_if_absent` would give a group's other members a 0, which Canvas applies to the whole group. The download has work under the name { $team }.
assignment-unknown-test = [[tests]] names { $test }, but the tests of { $exercise } are: { $tests }
assignment-weightless = every test of { $exercise } has 0 points, so no answer could earn any.

## Each follows its place in the file.

assignment-not-set = { $exercise } is not among the assignment's `exercises`
assignment-no-challenge = none of the assignment's `exercises` is a speed challenge
assignment-no-offset = `due` needs its offset from UTC, as in { $due }+01:00
assignment-unknown-zone = `time_zone` is { $zone }, but must be a name such as Europe/Berlin
assignment-needs = `{ $key }` can have no effect without `{ $needs }`
assignment-unknown-encoding = `encoding` is { $encoding }, but must name a code page, such as gb18030, big5 or cp1252
assignment-twice = { $what } is given twice, and differently
assignment-above-most = `points` is above the { $most } that { $exercise } is worth. For a bonus, add a [[rubric]] item
assignment-no-budget = `over-budget` can have no effect: none of the assignment's `exercises` has a budget
assignment-rubric-name = the name { $name } is empty, or is taken by another item or a column of the marking sheet
assignment-tests-of-lab = { $exercise } is a lab, so its lab.toml gives its tests their points
assignment-lacks-parts = { $exercise } includes the answers to other exercises, so choose these too: { $parts }
