"""Copy a git revision to a folder, without touching the checkout and without running its filters."""

import os
import subprocess
from pathlib import Path, PurePosixPath

from forwardtest.sources.errors import ForwardtestError

# Of any other file, only that it exists matters.
_READ = (".md", ".mdc", ".toml", ".yaml", ".yml", ".json", ".gitignore")
_SYMLINK = b"120000"


def _git(*arguments: str, stdin: bytes = b"") -> bytes | None:
    # A partial clone would otherwise fetch what it lacks.
    environment = os.environ | {"GIT_NO_LAZY_FETCH": "1"}
    try:
        done = subprocess.run(["git", *arguments], input=stdin, capture_output=True, env=environment, check=False)
    except FileNotFoundError:
        raise ForwardtestError("git: is not installed, so only folders can be compared") from None
    return None if done.returncode else done.stdout


def export_revision(revision: str, destination: Path) -> Path:
    """Returns the folder of the copy that corresponds to the working directory."""
    tree = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}")
    listing = tree and _git("ls-tree", "-r", "-z", "--full-tree", tree.decode().strip())
    if listing is None:
        hint = "; give the two ends of a range as two arguments" * (".." in revision and "/" not in revision)
        raise ForwardtestError(f"{revision}: is neither a folder nor a git revision{hint}")
    records = [record.replace(b"\t", b" ", 1).split(b" ", 3) for record in listing.split(b"\0") if record]
    blobs = [(mode, name, os.fsdecode(path)) for mode, kind, name, path in records if kind == b"blob"]
    contents = _contents(
        revision, [name for mode, name, path in blobs if mode == _SYMLINK or path.lower().endswith(_READ)]
    )
    (destination / ".git").mkdir(parents=True)
    try:
        # Links go last, and nothing is written through one.
        for mode, name, path in sorted(blobs, key=lambda blob: blob[0] == _SYMLINK):
            file = destination / path
            if {"..", ".git"}.isdisjoint(PurePosixPath(path).parts) and file.parent.resolve().is_relative_to(
                destination.resolve()
            ):
                file.parent.mkdir(parents=True, exist_ok=True)
                if mode == _SYMLINK:
                    file.symlink_to(os.fsdecode(contents[name]))
                else:
                    file.write_bytes(contents.get(name, b""))
    except OSError as error:
        raise ForwardtestError(f"{revision}: cannot be copied: {error.strerror}") from None
    here = destination / os.fsdecode(_git("rev-parse", "--show-prefix") or b"").rstrip("\n")
    here.mkdir(parents=True, exist_ok=True)
    return here


def _contents(revision: str, names: list[bytes]) -> dict[bytes, bytes]:
    stream = _git("cat-file", "--batch", stdin=b"".join(name + b"\n" for name in names)) or b""
    contents, position = {}, 0
    for name in names:
        end = stream.find(b"\n", position)
        size = stream[position:end].rpartition(b" ")[2]
        if not size.isdigit():
            raise ForwardtestError(f"{revision}: some of its files are not in this clone")
        contents[name] = stream[end + 1 : end + 1 + int(size)]
        position = end + int(size) + 2
    return contents
