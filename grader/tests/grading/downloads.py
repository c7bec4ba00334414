"""Writes a class's work as each learning platform would hand it to the instructor."""

import io
import itertools
import json
import zipfile
from pathlib import Path

from warpbook.teach.intake.layouts import FOLDERS, PLATFORMS

LAYOUTS = (*PLATFORMS, FOLDERS)
DUE = "2026-10-02T00:00:00+00:00"  # Late work comes 12 hours after this, the rest 12 hours before.


def zipped(files):
    """The bytes of a zip file with these names and contents."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return buffer.getvalue()


def write_files(path, files):
    """A zip file if `path` ends in .zip, and otherwise a folder."""
    if path.suffix == ".zip":
        path.write_bytes(zipped(files))
        return path
    for name, contents in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(contents)
    return path


def write_download(layout, students, path, late=()):
    """`students` maps an id to that student's files. The id 1001 gets the name "Student 1001".

    Canvas and Moodle need ids of digits. Canvas and Blackboard keep no folders, so there a student
    with folders uploads work.zip. Moodle and plain folders cannot show who is late.
    """
    files, records, numbers = {}, [], itertools.count(50001)
    for key, uploads in students.items():
        name, day = f"Student {key}", "2026-10-02" if key in late else "2026-10-01"
        if layout in ("canvas", "blackboard") and any("/" in upload for upload in uploads):
            uploads = {"work.zip": zipped(uploads)}
        if layout == "canvas":
            start = f"student{key}_{'LATE_' if key in late else ''}{key}"
            files |= {f"{start}_{next(numbers)}_{file}": data for file, data in uploads.items()}
            continue
        if layout == "blackboard":
            attempt = f"Lab 1_{key}_attempt_{day}-12-00-00"
            start = f"{attempt}_"
            listed = "".join(
                f"\tOriginal filename: {file}\n\tFilename: {start}{file}\n\n" for file in uploads
            )
            receipt = f"Name: {name} ({key})\nAssignment: Lab 1\n\nFiles:\n{listed}"
            files[f"{attempt}.txt"] = receipt.encode()
        elif layout == "gradescope":
            folder = f"submission_{next(numbers)}"
            start = f"assignment_7_export/{folder}/"
            records.append(
                f"{folder}:\n  :submitters:\n  - :name: {json.dumps(name)}\n"
                f"    :sid: {json.dumps(key)}\n  :created_at: {day} 12:00:00.000000000 Z\n"
            )
        else:
            start = {"moodle": f"{name}_{key}_assignsubmission_file/", "folders": f"{key}/"}[layout]
        files |= {start + file: data for file, data in uploads.items()}
    if records:
        files["assignment_7_export/submission_metadata.yml"] = "".join(records).encode()
    return write_files(Path(path), files)
