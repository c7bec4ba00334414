grade-no-out = say where the results go: --out DIR
grade-out-inside = --out must lie outside the download, or it would be taken for a student.
grade-roster-in-out = { $file } would be overwritten. Move it out of --out.
grade-busy = another run is grading into { $out }.
grade-needs-gpu = the assignment's [marks] need a GPU, to time { $exercise }. Grade where there is one, with --backend gpu, or take [marks] out.
grade-bad-sbatch = --sbatch takes KEY=VALUE, such as partition=gpu.
grade-no-sbatch = --slurm needs sbatch. Run this on the cluster's login node.
grade-slurm-refused = Slurm refused the jobs: { $error }
grade-slurm-fruitless = Slurm's jobs keep ending with nothing graded. Their logs are in { $logs }

grade-starting = { $students } students, { $answers } answers to grade ...
grade-progress = { $bar } { $done } of { $answers }
grade-tally = { $students } students. Answers: { $statuses }.
grade-held = { $count } have no total yet, and are left out of gradebook imports:
grade-held-advice = class.html has the details. Add a [[choice]] or an [[override]] to the assignment, and run this again.
# A path follows, in its own colour.
grade-wrote = Wrote
