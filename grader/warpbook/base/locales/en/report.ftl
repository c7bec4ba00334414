# The class page and the feedback pages. These entries are HTML, and their arguments come escaped.
report-status = { $status ->
        [passed] passed
        [build-failed] build failed
        [wrong-answer] wrong answer
        [fault] fault
        [over-budget] over budget
        [timeout] timeout
        [missing] missing
        [ambiguous] ambiguous
       *[error] not graded
    }
report-pending = pending
report-score = { $points } of { $most }
report-left-out = ({ $count } lines left out)

## The class page.

report-title = { $title }: the class
report-submitted = <b>{ $count }</b> of { $students } students submitted.
report-averages = The median is <b>{ $median }</b> of { $most }, and the mean { $mean }.
report-staff-only = For staff only: this page names students.
report-attention = Needs your attention
report-no-owner = No owner
report-scores = Scores
report-scores-caption = Students who submitted and have a score, after late penalties.
report-pass-rates = Pass rates
report-exercise = Exercise
report-passed = Passed, of those who submitted
report-others = The others
report-teach-again = What to teach again
report-students = Students
report-cause = Cause of failure
report-lesson = Lesson
report-similar = Similar answers
report-no-leads = No two answers stand out.
report-name = Name
report-id = Id
report-total = Total
report-notes = Notes
report-no-score = No score yet
report-not-submitted = not submitted
report-absent = { $count } did not submit
report-status-count = { $count } { report-status }
report-count-in = { $count } in { $exercise }
report-similar-caveat =
    Leads for a person to judge. They prove nothing and change no score. Names, comments and layout are
    disregarded, and so is code from the starter, from the solution or common in the class.
report-lead = { $exercise }: <bdi>{ $first }</bdi> and <bdi>{ $second }</bdi> share { $percent }% of their uncommon code
report-strongest = These are the strongest { $count } of { $found } leads.

## A student's page.

report-no-submission = No submission was found for you.
report-held = Your instructor has to look at something before your total is known.
report-verdict = Verdict
report-points = Points
report-late-penalty = Late penalty
report-our-fault = The grader failed here. That is not your doing, and it does not count against you.
report-code = The code that was graded
report-override = Your instructor set these points: { $reason }
report-by-hand = marked by hand
report-no-kernel = No kernel did the work, so no part of this earns points.
