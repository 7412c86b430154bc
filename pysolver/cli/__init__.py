"""The command line. The browser never loads this folder."""
