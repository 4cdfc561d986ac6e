"""Where results and errors go."""

import os
import shutil
import sys
from pathlib import Path

from forwardtest.render.escaping import plain
from forwardtest.sources.discovery import real
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.secrets import mask_secrets

PASSED, FINDINGS, BAD_INPUT = 0, 1, 2


def complain(message: str) -> None:
    print(f"forwardtest: {plain(mask_secrets(message))}", file=sys.stderr)


def emit(text: str, destination: Path | None = None) -> None:
    if destination is None:
        sys.stdout.write(text)
        sys.stdout.flush()
        return
    try:
        if destination.exists() and not destination.is_file():  # a device or a pipe
            destination.write_bytes(text.encode())
        else:
            _replace(real(destination), text.encode())
    except OSError as error:
        raise ForwardtestError(f"{destination}: cannot be written: {error.strerror}") from None


def _replace(file: Path, content: bytes) -> None:
    """An interrupted run leaves the old file whole."""
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
