"""From sources to a program: one path for check, run and bench."""
