"""What C, C++ and Java share.

tokens        a source as tokens, with its brackets matched
declarations  the variables that a statement declares
instrumenter  puts the watcher's calls into statements, and moves no line
"""
