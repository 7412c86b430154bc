"""The result of a trace: the first error, and the boards for the debugger."""
