## The command

book-running = Running { $count ->
        [one] 1 starter
       *[other] { $count } starters
    } on the simulator ...
book-writing = Writing the book ...
book-only-labs = labs are left out of the book. Choose some exercises.
book-folder-in-use = { $folder } holds { $file }, which is no part of an earlier book. Nothing was changed. Give --out a new or empty folder.
book-no-verdict = the starter of { $exercise } got no verdict: { $problem }
book-starter-passes = the published starter of { $exercise } passes, so it would give the answer away. Run ./warpbook verify { $exercise }
book-mkdocs-failed = MkDocs failed: { $output }
book-broken-links = the book was not written, because { $count ->
        [one] 1 link leads nowhere or loads
       *[other] { $count } links lead nowhere or load
    } from another host:

## The menu and the foot

book-home = Home
book-course = The course
book-pictures = Pictures
book-errors = Errors
book-guides = Guides
book-switch-colours = Switch between light and dark
book-translating = About the translations

## The front page

book-headline = Learn CUDA by fixing small kernels
book-lead = { $count } exercises, from a first kernel to a language model. The real nvcc compiles your answer, and a simulator checks it, so you need no GPU.
book-a-starter = A starter
book-its-verdict = Its real verdict
book-begin = To begin, clone the repository on Linux or WSL2, and then:
book-first-lesson = Read the first lesson
book-set-up = Set up
book-no-luck = A lucky answer does not pass
book-no-luck-how = A check finds races, reads of unwritten memory and accesses out of bounds, even when the result happens to be right.
book-explained = Failures are explained at your own line
book-explained-how = That goes for nvcc, the linker and the run. For a wrong element it is the line that wrote it, and <code>trace</code> follows the thread behind it.
book-no-gpu = You need no GPU
book-no-gpu-how = The simulator runs every case that a GPU does. <code>profile</code> estimates a kernel's time and says what bounds it, and <code>show</code> draws why.
book-exercises = { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }

## An exercise

book-points = { $points ->
        [1] 1 point
       *[other] { $points } points
    }
book-optional = optional
book-challenge = speed challenge
book-starter = The starter
book-supplied = Supplied with it: { $file }
book-verdict = Its verdict
book-verdict-guide = This is what <code>./warpbook check { $exercise }</code> says before you change anything.
book-hints = Hints

## The pictures

book-trace = A thread, step by step
book-picture-guide = <code>./warpbook show { $exercise }</code> drew this from a run of the starter. In your workbook it draws your own code.
book-whole-page = The whole page

## The errors

book-errors-guide = What an error from nvcc, the linker, CMake, Visual Studio, PyTorch or a run means, and how to fix it. Search for its code or a few of its words.
book-explain-it = To have your own log read, run <code>./warpbook explain build.log</code>.
book-fix = The fix
book-in-a-log = How it looks in a log
book-names = The name may be any of:
book-blanks = NAME and N stand for a name and a number that depend on your log.
book-with = { $setting ->
        [cmake] With CMake
        [msbuild] In Visual Studio
        [torch] In a PyTorch extension
        [windows] On Windows
        [conda] With conda
       *[other] With { $setting }
    }
book-for = For `{ $name }`
book-if-log-has = If the log has `{ $line }`
book-or-else = In some cases
book-family = { $family ->
        [architectures] GPU architectures
        [atomics] Atomic functions
        [characters] Characters and encodings
        [cmake] CMake
        [conda] conda
        [device_code] Host and device code
        [faults] Faults in a run
        [headers] Headers
        [kernels] Kernels and launches
        [language] Plain C++
        [linking] Linking and loading
        [nsight] Nsight and profilers
        [pytorch] PyTorch
        [removed] Removed in CUDA 12 and 13
        [runtime_api] Calls of the runtime
        [runtime_errors] The runtime's errors
        [toolchain] Installation, flags and make
        [visual_studio] Visual Studio
       *[other] Others
    }
