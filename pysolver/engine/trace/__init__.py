"""Finds the first thing that a failing program does wrong. It knows no language and no puzzle.

decoding   runs the program, and turns what it wrote or printed into snapshots
variables  finds the variables that hold a position, and through them the program's search tree
diagnosis  holds that tree against the rules, and confirms each fault by another run
wording    the result: the first error, and the boards for the debugger

tracing.py takes a failure through all four. The words are those of a textbook: a search *expands*
a position, and *generates* a child from it by each *move*.
"""
