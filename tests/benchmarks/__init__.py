"""Measurements and long trials, each run as `python -m tests.benchmarks.NAME`."""
