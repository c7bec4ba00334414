assignment-none-picked = --only picks none of the assignment's exercises.
assignment-unknown-student = the assignment names the student { $student }, who is not in this class. --dry-run shows the ids.
assignment-needs-zone =
    this download's times have no time zone. Add one to the assignment's [late]:
      time_zone = "Europe/Berlin"

## Each follows its place in the file.

assignment-not-set = { $exercise } is not among the assignment's `exercises`
assignment-no-challenge = none of the assignment's `exercises` is a speed challenge
assignment-no-offset = `due` needs its offset from UTC, as in { $due }+01:00
assignment-unknown-zone = `time_zone` is { $zone }, but must be a name such as Europe/Berlin
