"""Running a check or a program, and judging what it did."""
