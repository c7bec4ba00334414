task-heading = Exercise { $number } of { $total }: { $title }
task-heading-off-path = { $path ->
        [short] Off the short path
       *[other] Optional exercise
    }: { $title }
task-hint = Hint { $number } of { $total }
task-no-hints = This one has no hints.
task-progress = { $path ->
        [short] Short path:{" "}
       *[other] {""}
    }{ $passed } of { $total }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    } passed, { $earned } of { $of } points

## The list

task-optional = {" "}(optional)
task-paths = * is the short path to fast kernels. { $path ->
        [short] You are on it. To leave: ./warpbook --path main
       *[other] To take it: ./warpbook --path short
    }
task-note = Note: { $note }

## Labels, padded to one width

task-lesson = Lesson:{" "}
task-folder = Folder:{" "}
task-files = Files:{"  "}
task-data = Data:{"   "}
task-file = File:{"   "}

## Reading a lesson or a solution

task-figure = Figure: { $title } (`{ $file }`)
task-no-solutions = this copy of the workbook has no solutions.
task-same-as-ours = Your answer and our solution are the same, to the letter.
task-your-answer = Your answer
task-our-solution = Our solution
# The prompt of less, which gives ? : . % $ and \ meanings of its own.
task-pager-keys = Arrows and space scroll, q goes back
