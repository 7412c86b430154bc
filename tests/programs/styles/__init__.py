"""Right programs, one for each way in which people hold a position."""

from pathlib import Path


def source(style, *edits):
    """Of a program here or in ../wrong, with each old text replaced by the new."""
    (file,) = Path(__file__).parents[1].glob(f"*/{style}.*")
    text = file.read_text()
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text
