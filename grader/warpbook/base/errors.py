from warpbook.base.messages import Argument, Message, Text, message, render


class WarpbookError(Exception):
    """A wrong call or a broken set-up. The message names the cause and, if it can, the remedy."""

    def __init__(self, said: str | Message, /, **args: Argument) -> None:
        """A message, or its id and arguments."""
        self.message = said if isinstance(said, Message) else message(said, **args)
        super().__init__(self.message)

    def __str__(self) -> str:
        return render(self.message)


def describe(error: WarpbookError | OSError) -> Text:
    if isinstance(error, WarpbookError):
        return error.message
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
