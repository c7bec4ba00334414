"""Grading a class. session.py runs the stages in turn.

../intake reads the download, batch.py plans and runs the tasks, scoring.py turns their verdicts
into points, and results.py, gradebooks.py and reports/ write them out.
"""
