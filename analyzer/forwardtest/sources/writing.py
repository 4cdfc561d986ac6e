"""Write a file so that an interrupted run leaves the old one whole."""

import os
import shutil
from pathlib import Path

from forwardtest.sources.errors import ForwardtestError


def write_atomically(destination: Path, content: bytes) -> None:
    file = Path(os.path.realpath(destination))
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        if destination.exists() and not destination.is_file():  # a device or a pipe
            destination.write_bytes(content)
            return
        try:
            draft.write_bytes(content)
            if file.exists():
                shutil.copymode(file, draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ForwardtestError(f"{destination}: cannot be written: {error.strerror}") from None
