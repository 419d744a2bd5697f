"""Disks that fail for a while."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def unreadable(path):
    """Permissions wouldn't stop the root user, who runs many test machines."""
    real = Path.open

    def refusing(self, *arguments, **keywords):
        if self == path:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return real(self, *arguments, **keywords)

    with patch.object(Path, "open", refusing):
        yield


def full_disk():
    return patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))
