"""Judges a learner's program, and says why it fails. The page and the command share all of it.

checking    the whole sequence: compile, tests, hunt, confirm, shrink, explain, trace
testing     the fixed tests, then random boards, up to a confirmed failure
session     runs the program on one test, and keeps the record and the time
judging     whether one run gave the right answer
one_move    the tests and the judging of a program that makes a single move
timing      how long a run may take, by its language and its host
shrinking   from a failing board to a simpler one
fitting     whether the program solves another of the problems
matching    which classic mistake the program behaves like, if any
divergence  where that mistake leaves the right rules
report      what was found, in words

Nothing here starts a program. A check is a generator that yields the requests of model/runs.py to
its host, and is sent the answers.
"""
