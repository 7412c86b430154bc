"""What can go wrong with a valid board. Each error carries a `Message`, shown by `str(error)`."""

from pysolver.model.messages import Message


class UsageError(ValueError):
    """A request that makes no sense, such as a problem of the other puzzle."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class SearchIncomplete(RuntimeError):
    """A search that ended early. `best` and `moves` are the best found so far, and unproven."""

    def __init__(self, message: Message, best: int | None = None, moves: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.best = best
        self.moves = moves


def unexpected(error: Exception) -> Message:
    """What the user is told of an error that is neither one of these nor a `BoardError`: a bug."""
    return Message("error.unexpected", detail=f"{type(error).__name__}: {error}"[:300])
