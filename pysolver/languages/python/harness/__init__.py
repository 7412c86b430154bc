"""Runs a learner's Python as the judge would, many times over, in the page and in the command.

program     one run, and how it ended
stand_ins   what lets a program run as it does on its author's computer
tracebacks  the program's own part of a traceback
nesting     recursion through a generator, kept off the C stack
isolation   new streams for each run, and the interpreter put back after it
reuse       whether that is enough for this program
sites       puts the watcher's calls into the program
watcher     writes the program's variables as it runs
host        the command's process, which runs the program once for each request

It runs beside the learner's code, so it imports nothing else of pysolver.
"""
