grade-no-out = say where the results go: --out DIR
grade-out-inside = --out must lie outside the download, or it would be taken for a student.
grade-roster-in-out = { $file } would be overwritten. Move it out of --out.
grade-busy = another run is grading into { $out }.
grade-needs-gpu = the assignment's [marks] need a GPU, to time { $exercise }. Grade where there is one, with --backend gpu, or take [marks] out.
grade-needs-other-gpu = the assignment's [marks] cannot be timed here: { $why } Grade on a GPU that can run it, or take [marks] out.
grade-only-drops = { $out } has the grades for { $exercise }, which --only would drop from its gradebooks. To regrade a part, use --redo in place of --only. Or give another --out.
grade-which-column = { $count ->
        [0] the Canvas export has no column { $title }.
       *[other] the Canvas export has several columns called { $title }.
    } Set `grade` in the assignment's [columns] to one of: { $has }
grade-bad-sbatch = --sbatch takes KEY=VALUE, such as partition=gpu.
grade-no-sbatch = --slurm needs sbatch. Run this on the cluster's login node.
grade-slurm-refused = Slurm refused the jobs: { $error }
grade-slurm-fruitless = Slurm's jobs keep ending with nothing graded. Their logs are in { $logs }

grade-starting = { $students } students, { $answers } answers to grade (equal ones once, and ours too) ...
grade-progress = { $bar } { $done } of { $answers }
grade-tally = { $students } students. Answers: { $statuses }.
grade-held = No total yet, and so left out of gradebook imports ({ $count }):
grade-held-advice = class.html has the details. Add a [[choice]] or an [[override]] to the assignment, and run this again.
grade-flagged = Look at these before you release the grades:
grade-no-owner = These entries belong to nobody, and were not graded:
grade-guests = These were graded, but are not on the roster:
grade-import = Importing { $file } into { $column }: { $counts }.
grade-action = { $count } { $action ->
       *[new] new
        [changed] changed
        [same] unchanged
        [kept] kept as marked there
        [excused] excused
        [absent] left blank, as not submitted
        [open] with no total yet
    }
grade-change = { $action ->
       *[changed] { $before } becomes { $mark }
        [kept] { $before } is kept. Ours is { $mark }
    }
grade-import-kept = A mark that no run into this folder wrote is taken as given by hand. --replace-marks replaces those of students who submitted.
grade-import-scaled = Totals are scaled from { $ours } points to the gradebook's { $most }.
grade-import-new-column = The export has no such column, so Canvas will offer to add it. To fill one that exists, set `grade` in the assignment's [columns].
grade-import-teams = Some work is filed under a name that is no student's, such as { $team }. Canvas gives a group's mark to all its members, over any that they have.
grade-import-blind = canvas.csv would replace the marks and the Points Possible that Canvas has. To keep those, add your gradebook export with --roster.
# A path follows, in its own colour.
grade-wrote = Wrote
