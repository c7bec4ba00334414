new-bad-id = { $exercise } must look like ch50.some_name, in lower case.
new-listed = { $exercise } is already in { $manifest }.
new-taken = { $path } exists. Choose another name.
new-public-chapter = the course has a { $chapter }. Give private work a number from ch50 up, which the course will never use.
new-wrote = Wrote { $path }
new-next =
    Make them your own, then prove them and publish the starter:

      { $command }
new-id-taken = there already is a { $exercise }. Choose another name.
new-next-lab =
    Put in your own program and data, as docs/labs.md describes. Then prove the lab:

      { $command }
