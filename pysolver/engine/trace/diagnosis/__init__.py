"""Holds a search tree against the rules, and confirms each fault by another run."""
