proof-brief-or-variants = --brief leaves out all that --variants proves. Give one of them.
proof-sanitize-needs-gpu = --sanitize needs a GPU, so it cannot go with --backend sim.
proof-on-simulator = CUDA { $cuda }, on the simulator
proof-on-gpu = CUDA { $cuda }, on the simulator and the { $gpu }
proof-wrote = Wrote { $file }
proof-tally = verify: { $passed } passed, { $failed } failed

proof-other-status = its status is { $status }, not { $stated }
proof-warning = it passes, but draws a warning: { $kind }
proof-starter-passes = it passes every test, so students would have nothing to do
proof-solution-fails = it does not pass
proof-needs-solution = it cannot be judged until the solution passes
proof-solution-varies = its output differs from run to run. List lines such as timings under `ignore` in lab.toml, and allow for rounding with `tolerance`.
proof-lab-test = { $folder }/{ $name } ({ $points })
proof-no-finding = it has no { $kind } finding
proof-other-case = the case that fails is not '{ $case }'
proof-unworded = its message { $id } does not fit the catalogue
proof-no-message = its verdict has no message { $message }. It has: { $ids }
proof-does-not-say = its verdict does not say { $pattern }

proof-no-sanitizer = compute-sanitizer is not installed. It comes with the full toolkit.
proof-no-sanitizer-log = compute-sanitizer wrote no log
proof-sanitizer-says = compute-sanitizer says:
proof-sanitized-failure = its status is { $status }: { $said }

proof-hints = it has { $count } hints, not { $wanted }
proof-few-mistakes = it lists fewer than { $wanted } mistakes
proof-vague-starter = its starter needs a `finding`, `case`, `message`, `log` or `says`, to pin down why it fails
proof-challenge-lacks = its challenge lacks { $file }
proof-foreign-step = its step { $exercise } is no exercise with the same entry
proof-unpublished = starters.json is out of date for { $file }. Verify again with --publish
proof-no-lesson = it has no README.md
proof-no-figure = the lesson has no figure
proof-dead-link = the lesson links to { $target }, which is missing
proof-unmentioned = the lesson never mentions { $exercise }
proof-quotes-missing = the lesson quotes { $file }, which is missing
proof-stale-excerpt = the lesson's excerpt of { $file } no longer matches it
proof-role = { $role ->
        [starter] starter
        [solution] solution
        [mistake] mistake
        [alternative] alternative
       *[sanitizer] sanitizer
    }
