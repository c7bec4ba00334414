"""From a platform's download to a tree of files for each student. See docs/downloads.md.

locating.py finds the students with the readers in layouts/, uploads.py unpacks one student's files,
and matching.py decides which of them count. reading.py runs these in turn.
"""

from warpbook.teach.intake.reading import read_class

__all__ = ["read_class"]
