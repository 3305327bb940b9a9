"""The errors that a user can mend. The command line prints them as one line and exits with 2."""


class InputError(ValueError):
    """Bad input. The message names the cause and, where there is one, the mend."""


class UnavailableError(InputError):
    """A corpus, model or program that is needed can't be had."""


class NotInstalledError(UnavailableError):
    """An optional program is missing. A job that needs it is "not run", where any other error makes it fail."""
