loop-welcome =
    Welcome to Warpbook!

    Each exercise is a small CUDA program with one thing wrong or missing. Keep this window open, and fix the file in your editor. Each time you save, it is compiled and checked again, and the result appears here.

    {"  *"} Every chapter begins with a lesson. Press l to read it.
    {"  *"} Stuck? Press h for a hint. There are three for each exercise.
    {"  *"} Press p for a page that shows what each of your threads did.
    {"  *"} When an exercise passes, press s to compare it with our solution,
        and n to go on.

    { $backend }
loop-offer-short-path = In a hurry to write fast kernels? There is a short path of { $count } exercises: quit, and run ./warpbook --path short
loop-with-gpu = Your answers run on Warpbook's simulator and on your { $gpu }.
loop-without-gpu = There is no usable GPU here, so your answers run on Warpbook's simulator. The verdicts are the same. `./warpbook doctor` says more.
loop-begin = Press l for the first lesson, or any other key to begin.
loop-goodbye = Your progress is saved. Run ./warpbook to go on.

## The foot of the screen

loop-key = { $key ->
        [h] hint
        [s] solution
        [b] bench
        [l] lesson
        [p] page
        [t] trace
        [a] all
        [n] next
        [r] reset
       *[q] quit
    }
loop-waiting = Waiting for you to save.
loop-checking = Checking ...
loop-checking-for = Checking ... { $seconds } s
loop-whole-verdict = Press v for the whole verdict.
loop-solved = Solved! Press s to see our solution and why it works, or n to go on.
loop-chapter-done = Chapter done: { $title }. Press n for the next one, then l for its lesson.
loop-chapter-has-optional = It also has { $count ->
        [one] an optional exercise
       *[other] { $count } optional exercises
    }: press a for the list.
loop-path-done = You have finished the { $path ->
        [short] short path
       *[other] course
    }. Well done! For { $count ->
        [one] one more exercise
       *[other] { $count } more exercises
    }, run ./warpbook --path { $wider }
loop-course-done = That was the last one. You have finished the course. Well done!

## Answers to a key

loop-sorry = Sorry: { $problem }
loop-no-hint-needed = This one is solved. Press s to see our solution, or n to go on.
loop-last-hint = That was the last hint. The lesson (l) has all that you need, or skip ahead (n).
loop-wait-for-verdict = Wait for the verdict, then press p again.
loop-recording = Recording your run ...
loop-timing = Timing your answer ...
loop-jump = To jump to one, quit and run: ./warpbook watch NAME
loop-solution-closed = The solution opens once your answer passes. Press h for a hint.
loop-no-other = No other exercise is left to solve on this path. Press a for the list.
loop-confirm-reset = Put the starter back? A copy of your work is kept. Press y or n.
loop-go-back = Press any key to go back.

## The same steps as commands

loop-not-passed = the solution opens once { $exercise } has passed.
loop-none-left = No exercise is left to solve.
loop-edit-and-rerun = Edit, then run ./warpbook again. Stuck? ./warpbook hint
loop-well-done = Well done!
