"""Whether a verdict is the one that a manifest states."""

import re

from warpbook.base.language import ENGLISH, speaking
from warpbook.base.messages import Message, Text, is_worded, message, render, within
from warpbook.course.model import Outcome
from warpbook.course.verdict import Verdict


def objection_to(verdict: Verdict, outcome: Outcome) -> Text:
    """Empty if there is none."""
    if verdict.status != outcome.status:
        return message("proof-other-status", status=verdict.status, stated=outcome.status)
    if verdict.passed and verdict.findings:
        return message("proof-warning", kind=verdict.findings[0].kind)
    if outcome.finding and all(finding.kind != outcome.finding for finding in verdict.findings):
        return message("proof-no-finding", kind=outcome.finding)
    if outcome.case is not None and outcome.case not in _labels(verdict.case):
        return message("proof-other-case", case=outcome.case)
    said = messages_of(verdict)
    for unworded in (each for each in said if not is_worded(each)):
        return message("proof-unworded", id=unworded.id)
    for expected in outcome.messages:
        if not any(is_as_expected(each, expected) for each in said):
            return message("proof-no-message", message=str(expected), ids=_listing(said))
    for pattern, text in ((outcome.log, verdict.build_log), (outcome.says, _words(verdict))):
        if pattern and not re.search(pattern, text):
            return message("proof-does-not-say", pattern=repr(pattern))
    return ""


def messages_of(verdict: Verdict) -> list[Message]:
    findings = (text for each in verdict.findings for text in (each.message, each.advice))
    return [said for text in (verdict.case, verdict.message, *findings) for said in within(text)]


def is_as_expected(said: Message, expected: dict[str, str | int]) -> bool:
    """An argument may also be one of a message within it."""
    wanted = {(name, str(value)) for name, value in expected.items() if name != "id"}
    return said.id == expected["id"] and wanted <= _facts(said)


def _facts(text: Text) -> set[tuple[str, str]]:
    """The names and numbers in it, each with its argument's name."""
    facts = set()
    for said in within(text):
        for name, value in said.args.items():
            if isinstance(value, Message) and value.id == "join-text":
                value = value.args["items"]
            facts |= {(name, str(item)) for item in (value if isinstance(value, list) else [value])}
    return facts


def _labels(case: Text) -> set[Text]:
    return {case, *(value for _, value in _facts(case))}


def _listing(said: list[Message]) -> str:
    return ", ".join(dict.fromkeys(each.id for each in said if not each.id.startswith("join-")))


@speaking(ENGLISH)
def _words(verdict: Verdict) -> str:
    headline = f"{render(verdict.case)}: {render(verdict.message)}"
    text = "\n".join([headline, verdict.build_log, *(render(f.message) for f in verdict.findings)])
    # A pattern may date from when our messages said "card".
    return f"{text}\n{text.replace('GPU', 'card')}" if "GPU" in text else text
