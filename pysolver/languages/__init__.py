"""All that we know of each language, for the page and the command alike.

language  what a language gives, and the steps that every program goes through
list      the languages, and how to tell a source's
spaces    no-break and invisible spaces, found and mended
braces    what C, C++ and Java share: tokens, and putting the watcher's calls into statements

A new language is a folder here, an entry in list.py, and one runner for each host.
"""
