"""Timing the speed challenges on a GPU."""
