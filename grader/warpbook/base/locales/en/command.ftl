command-failed = warpbook: { $problem }
command-done = { $done } of { $total } done
command-two-trees = give --solutions or --exercises, not both.
command-not-a-folder = { $folder } is not a folder.

## selftest

command-no-tests = a handout has no tests. `warpbook doctor` checks your set-up.
command-tests-failed = Failed: { $suites }
command-tests-pass = Warpbook's own tests all pass.
