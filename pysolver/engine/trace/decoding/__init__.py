"""Runs the program, and turns what it wrote or printed into snapshots."""
