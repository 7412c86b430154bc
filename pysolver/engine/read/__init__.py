"""From whatever people paste to boards, in stages that reader.py runs.

source      bytes become text, and look-alike characters become plain ones
wrappers    comment marks, tags, brackets and quotes come off each line
lines       the notations say what the rest is: a row, a size line or prose
blocks      lines that belong together are gathered, and a notation finds candidates in them
candidates  each becomes a board, or else `damage`, which can say where its fault is
findings    boards are told from pictures

problems.py finds the problem that the words around the boards name.
"""
