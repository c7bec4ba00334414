"""`warpbook show`: one case of the student's own run, as a page."""
