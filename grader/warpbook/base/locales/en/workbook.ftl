workbook-outside = this folder is not in a workbook. Go to yours, or make one: warpbook init DIR
workbook-newer-file = { $file } is from a newer Warpbook. Update this one.
workbook-damaged-record = { $file } is damaged. Delete it, which loses no answer. `warpbook update --from FOLDER` makes it anew.
workbook-damaged-starters = { $file } is damaged. Copy it from a fresh download, or if you wrote the chapter, delete it and run: warpbook verify --publish
workbook-damaged-journal = { $file } is damaged. Delete it, and run the update again.
workbook-git-failed = git { $command } failed: { $said }

## init

workbook-exists = { $folder } is already a workbook. `warpbook update` there brings in a newer course.
workbook-not-empty = { $folder } is not empty. Name a new folder.
workbook-ready =
    Your workbook is ready. To begin:

      cd { $folder }
      {"."}/warpbook

## reset

workbook-no-starter = this workbook has no record of how { $file } began. Its author makes one with: warpbook verify { $exercise } --publish
workbook-reset = { $exercise } is as it began.
workbook-work-kept = Your work is kept in { $folder }

## update

workbook-update-unfinished = An update of this workbook is unfinished. Run `warpbook update` again.
workbook-update-outside = run this inside the workbook that you want to update.
workbook-not-a-copy = { $folder } is not another copy of Warpbook.
workbook-no-source = download the newer course, then run: ./warpbook update --from FOLDER
workbook-commit = Update the course
workbook-chapter-left-out = The course now has a chapter { $folder }, and so have you. Yours stays, and ours is left out.
workbook-updated = { $count ->
        [0] The course is up to date.
       *[other] Updated { $count } files.
    }
workbook-replaced-kept = Those that were replaced are kept in { $folder }
workbook-edits-kept = These have your edits, so they were left alone. Any newer version is in { $folder }
