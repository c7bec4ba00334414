"""What a task may ask of an answer that is already right."""

from pathlib import Path

from warpbook.base.messages import Text, lines, message
from warpbook.check.simulator import place_of
from warpbook.check.transcript import CheckRun
from warpbook.course.enums import Status
from warpbook.course.model import Budget, Exercise
from warpbook.course.submission import Submission, bare_code
from warpbook.course.verdict import Verdict


def judge_budget(budget: Budget, run: CheckRun, source_dir: Path) -> Verdict:
    report = run.launches()
    counts = {count: report.total(count) for count in budget.limits}
    for count, limit in budget.limits.items():
        if counts[count] <= limit:
            continue
        said = [message("judge-over-budget", count=count.value, spent=counts[count], limit=limit)]
        place = None
        for line, spent in report.by_line(count).most_common(1):
            place = place_of(line, source_dir)
            said.append(message("judge-dearest-line", spent=spent))
        text = lines(*said, budget.advice.rstrip())
        return Verdict(Status.OVER_BUDGET, text, budget.case, place, counts=counts)
    return Verdict(Status.PASSED, counts=counts)


def changed_passage(exercise: Exercise, submission: Submission) -> Text:
    """A message, if the student went round the task by editing what it says to leave."""
    code = [bare_code(contents) for contents in submission.files.values()]
    for passage in exercise.keep:
        if not any(bare_code(passage.encode()) in file for file in code):
            quoted = "\n".join(f"  {line}" for line in passage.strip("\n").splitlines())
            return message("judge-passage-changed", passage=quoted)
    return ""
