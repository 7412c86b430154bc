"""Finds the variables that hold a position, and through them the search tree of the program."""
