"""One error type for each kind of mistake that a player or a file can make."""


def translatable(text: str) -> str:
    """Marks text for the translators. It is translated later, where it is shown."""
    return text


class ToppletopError(Exception):
    """A mistake that is told in plain words, never as a traceback.

    The template and its values stay apart, so that the window can translate the one and leave
    the others (names, paths) as they are.
    """

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template = template
        self.values = values


class SetupError(ToppletopError):
    """A game can't be started like that."""


class IllegalMoveError(ToppletopError):
    """The rules don't allow that move now."""


class BadFileError(ToppletopError):
    """A file can't be read as what it should be."""
