"""Measurements and long trials, each run as `python -m tests.benchmarks.NAME`."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
