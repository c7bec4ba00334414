import json

from warpbook.commands.options import JsonFlag
from warpbook.course.catalog import load_course
from warpbook.course.progress import Progress
from warpbook.views.course import list_page
from warpbook.views.text import console


def list_exercises(as_json: JsonFlag = False) -> None:
    course = load_course()
    progress = Progress(course)
    passed = progress.passed()
    if not as_json:
        list_page(course, progress.path, passed, progress.current()).print(console())
        return
    listed = [
        {
            "id": exercise.id,
            "chapter": exercise.chapter,
            "title": exercise.title,
            "files": [str(exercise.folder / file) for file in exercise.files],
            "hints": len(exercise.hints),
            "mistakes": len(exercise.mistakes),
            "alternatives": len(exercise.alternatives),
            "points": exercise.points,
            "optional": exercise.optional,
            "short_path": exercise.short_path,
            "passed": exercise.id in passed,
        }
        for exercise in course.exercises
    ]
    print(json.dumps({"exercises": listed, "path": progress.path}, indent=1))
