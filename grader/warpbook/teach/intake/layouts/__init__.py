"""The layouts of a download, one to a file.

To add one, write a reader like moodle.py's and list it here. It gets one level of the download and
the roster's rows, and returns nothing if the level is not in its layout.
"""

from warpbook.teach.intake.layouts import blackboard, canvas, gradescope, moodle

# Tried in this order. What fits none is read as FOLDERS.
PLATFORMS = {
    "gradescope": gradescope.read,
    "moodle": moodle.read,
    "blackboard": blackboard.read,
    "canvas": canvas.read,
}
FOLDERS = "folders"
# These number students in their own way, so an id that equals one in a roster may be chance.
WITH_OWN_NUMBERS = ("canvas", "moodle")
