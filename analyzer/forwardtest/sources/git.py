"""Ask git a question. It is the only program that analysis starts."""

import os
import subprocess
from pathlib import Path


def git(*arguments: str, folder: Path | None = None, stdin: bytes = b"") -> bytes | None:
    """Its output, or None if it fails or is not installed."""
    # A partial clone would otherwise fetch what it lacks, and a repository's settings could name a monitor to run.
    environment = os.environ | {"GIT_NO_LAZY_FETCH": "1"}
    command = ["git", "-c", "core.fsmonitor=false", *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=environment, cwd=folder, check=False)
    except OSError:
        return None
    return None if done.returncode else done.stdout
