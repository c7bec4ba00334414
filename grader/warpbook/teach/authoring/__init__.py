"""An instructor's own exercises, and the copies of a course that students and Gradescope get."""
