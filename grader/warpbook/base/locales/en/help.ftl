# What --help says. A command's own line is help-about-COMMAND, and `help=` takes an id from here.

help-about-warpbook = Learn CUDA by fixing and writing kernels. With no command: continue the course. With --path short: take the short path to fast kernels.
help-about-watch = Continue the course, checking on every save. The same as no command.
help-about-hint = Show an exercise's next hint: where to look, the idea, then nearly the answer.
help-about-lesson = Read a chapter's lesson.
help-about-solution = After a pass, show our solution beside your answer.
help-about-next = Turn to the next unsolved exercise, and show its task.
help-about-list = List the exercises, and which of them you have passed.
help-about-trace = Follow one thread line by line: its variables, what it reads, and who wrote that.
help-about-show = Write a page that shows your run: who touched what, your result, and counts by line.
help-about-explain = Name the causes of a build or run log, the root cause first.
help-about-doctor = Check the toolkit, compiler, driver and GPU by building and running a kernel.
help-about-reset = Put an exercise's starter back. A copy of your work is kept.
help-about-update = Bring in a newer course. Your answers stay, and whatever is replaced is copied first.
help-about-init = Make a new workbook.
help-selftest-unit = Run only the C++ unit tests.
help-about-selftest = Run Warpbook's own tests. Your answers do not affect them.
help-about-verify = Prove the course: starters and mistakes fail as stated, solutions and alternatives pass.
help-about-check = Check exercises. Exits 0 if all pass, 1 if not, 2 for a wrong call or a broken set-up.
help-about-run = Build any CUDA program and run it with fault detection. Exits 1 if it has a fault.
help-about-profile = Estimate the time of an answer or a program with no GPU, and show what holds it back.
help-about-bench = Time speed challenges on the GPU for a mark, or estimate them with no GPU.
help-about-generate = Answer a prompt with a real language model and your kernels from chapter 19.
help-about-grade = Grade a whole class. Exits 1 if a failure of ours left an answer ungraded.
help-about-new = Start an exercise of your own, with its check, starter, solution and lesson.
help-about-handout = Make the students' workbook for an assignment, with no solutions.
help-about-gradescope = Make an autograder for Gradescope.

## Arguments that several commands share

help-selectors = A chapter (ch04), an id, or a part of one. Default: all.
help-backend = sim: the simulator alone. gpu: the GPU as well. auto: gpu if there is one.
help-path = short: straight to fast kernels. main: all but the optional exercises. all: every one. It is remembered.
help-assignment = Points, seed, late policy and more.
help-only = Only this chapter or exercise.
help-json = Print JSON for a script to read.
help-exercise = An id, or a part of one. Default: the current exercise.
help-solutions = Use solutions/ instead.
help-exercises = Use a folder shaped like exercises/.

## Arguments of one command

help-hint-number = Show this many. Default: one more than before.
help-generate-prompt = A question, or with --raw the text to continue.
help-generate-model = A Llama-style model on Hugging Face, or its folder. Default: HuggingFaceTB/SmolLM2-135M-Instruct
help-generate-tokens = Write at most this many.
help-generate-raw = Continue the prompt as it is, without the model's chat template.
help-generate-system = The chat's system message.
help-generate-top-k = Draw from this many tokens. Default: 1, or 40 with --temperature.
help-generate-temperature = From 0.01 to 100. The higher, the more often an unlikely token is drawn. Default: 1
help-generate-seed = For the random draws.
help-show-case = The case to draw, such as "n = 257".
help-show-out = Default: pictures/ID.html
help-explain-log = Default: standard input.
help-update-from = A newer copy of Warpbook to take it from.
help-init-folder = A new or empty folder.
help-verify-show = Print each failure as a student would see it.
help-verify-course = Prove a private folder's exercises instead.
help-verify-sanitize = Also run each solution under compute-sanitizer.
help-verify-publish = Record each proven starter in its starters.json.
help-verify-brief = Prove only the starters and the solutions.
help-verify-variants = Prove only the mistakes and the alternatives.
help-verify-small = Spare the answers that should pass the simulator's large cases.
help-case = Only the case with this label, such as "n = 257".
help-trace-what = An exercise, or a program of your own. The default is the current exercise.
help-trace-launch = Which launch, counting from 1.
help-trace-block = The block's blockIdx. The default is that of the first wrong element or finding.
help-trace-thread = The thread's threadIdx, with the same default.
help-check-seed = Draw other random inputs.
help-gpu = Estimate for this GPU: h200, h100 or t4.
help-profile-what = An exercise, by default the current one, or a program's sources. A program gets counts by line, or with --gpu an estimate.
help-profile-sample = Run only a sample of each launch's blocks. It is quick at any size, but the program's results are wrong.
help-run-files = The program's sources.
help-run-report = Write findings and counts as JSON.
help-run-arch = Simulate a GPU of this architecture, such as 80 or 90a.
help-run-flag = Pass a flag to nvcc: --flag=-Iinclude
help-run-backend = Where to run it.
help-grade-download = As it came from the LMS, or a folder for each student.
help-grade-out = Where the results go. Use it again to resume or regrade.
help-grade-roster = A gradebook export or worksheet.
help-grade-dry-run = Show who was found and which files count.
help-grade-redo = Grade this student or exercise afresh.
help-grade-marking = The sheet with marks given by hand. Default: marking.csv in --out.
help-grade-replace-marks = Let the import replace marks that the gradebook has.
help-grade-similarity = List similar answers on the class page.
help-grade-no-sandbox = Run students' code with your own rights.
help-grade-slurm = Send the work to a Slurm cluster.
help-grade-sbatch = An sbatch option: partition=gpu
help-new-exercise = The new exercise's id.
help-new-lab = Start a lab: a whole program, and folders of data.
help-new-in = A private folder. Default: this workbook.
help-handout-folder = A new or empty folder.
help-handout-all-hints = Keep each third hint, which is nearly the answer.
help-gradescope-out = The zip to write.
help-about-language = Choose this workbook's language, for the comments of unedited files too.
help-language-name = Its code, such as zh or en.
help-init-language = The language of the workbook and of its comments, such as zh.
help-about-book = Write the course as a web site, in every language.
help-book-out = A new or empty folder, or one with an earlier book.
help-about-translate = List the translations that are missing or older than their English.
help-translate-language = Its code, such as zh.
help-translate-paths = Only these files or folders.
help-translate-extract = First add today's English phrases to the chapters' PO files.
help-translate-accept = First stamp these files as true to today's English.
help-translate-course = A private folder's chapters instead.
