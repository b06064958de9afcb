"""Timings of the package on generated logs. They are reported, never asserted."""
