"""From whatever people paste to boards, in stages that reader.py runs.

source      bytes become text, and look-alike characters become plain ones
wrappers    comment marks, tags, brackets and quotes come off each line
lines       each puzzle's notation says what the rest is: a row, a size line or prose
blocks      lines that belong together are gathered, and a notation finds candidate grids in them
candidates  each grid is validated, and becomes a board or a damaged one
damage      says where the fault of a damaged board is
contents    keeps the grids of the whole text, and sets aside those that only illustrate

problems.py finds the problem that the words around the boards name.
"""
