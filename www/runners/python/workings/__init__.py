"""Runs a contest program inside Pyodide as `python3 solution.py` runs it on a judge."""
