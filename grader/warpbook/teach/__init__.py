"""For instructors and authors: intake, grading, handouts and the proof."""
