"""JUnit XML: a suite for each student, and a case for each exercise."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from warpbook.base.messages import render
from warpbook.course.enums import Status
from warpbook.teach.grading.model import ExerciseResult, NoVerdict, StudentResult, cause_in_words
from warpbook.views.html import legible, number

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_xml(results: Sequence[StudentResult], title: str) -> bytes:
    root = Element("testsuites", name=title)
    for student in results:
        suite = SubElement(root, "testsuite", name=f"{student.name} ({student.id})")
        properties = SubElement(suite, "properties")
        for name, value in (("total", student.total), ("max_total", student.max_total)):
            if value is not None:
                SubElement(properties, "property", name=name, value=number(value))
        for name, result in student.exercises.items():
            case = SubElement(suite, "testcase", classname=student.id, name=name)
            if tag := _outcome(result):
                cause = render(cause_in_words(result.cause)) or result.status
                outcome = SubElement(case, tag, message=cause)
                if tag != "skipped":
                    outcome.set("type", result.status)
                    outcome.text = render(result.message)
    for group in (root, *root):
        for attribute, tag in _COUNTED.items():
            group.set(attribute, str(len(group.findall(f".//{tag}"))))
    indent(root)
    body = legible(tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{body}\n'.encode()


def _outcome(result: ExerciseResult) -> str:
    if result.points is None:
        return "error"
    return {Status.PASSED: "", NoVerdict.MISSING: "skipped"}.get(result.status, "failure")
