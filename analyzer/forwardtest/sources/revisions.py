"""Copy a git revision to a folder, without touching the checkout and without running its filters."""

import os
from pathlib import Path, PurePosixPath

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.git import git
from forwardtest.sources.search import TEXT_SUFFIXES

# Of any other file, only that it exists matters. A .gitignore is left empty, since all of a revision is tracked.
_READ = (*TEXT_SUFFIXES, ".toml", ".yaml", ".yml", ".json")
_SYMLINK = b"120000"


def tree_of(revision: str, repository: Path | None = None) -> str | None:
    tree = git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}", folder=repository)
    return tree.decode().strip() if tree else None


def export_revision(revision: str, destination: Path) -> tuple[Path, list[str]]:
    """The folder of the copy that corresponds to the working directory, and the submodules that could not be copied."""
    if not (tree := tree_of(revision)):
        if not git("--version"):
            raise ForwardtestError("git: is not installed, so only folders can be compared")
        hint = "; give the two ends of a range as two arguments" * (".." in revision and "/" not in revision)
        raise ForwardtestError(f"{revision}: is neither a folder nor a git revision{hint}")
    top = Path(os.fsdecode(git("rev-parse", "--show-cdup") or b"").strip() or ".")
    try:
        missing = _export(revision, tree, top, destination)
    except OSError as error:
        raise ForwardtestError(f"{revision}: cannot be copied: {error.strerror}") from None
    here = destination / os.fsdecode(git("rev-parse", "--show-prefix") or b"").rstrip("\n")
    here.mkdir(parents=True, exist_ok=True)
    return here, [path.as_posix() for path in missing]


def _export(revision: str, tree: str, repository: Path, destination: Path) -> list[Path]:
    listing = git("ls-tree", "-r", "-z", "--full-tree", tree, folder=repository)
    if listing is None:
        raise ForwardtestError(f"{revision}: some of its files are not in this clone")
    rows = [record.replace(b"\t", b" ", 1).split(b" ", 3) for record in listing.split(b"\0") if record]
    records = [(mode, kind, name, os.fsdecode(path)) for mode, kind, name, path in rows]
    wanted = [
        name
        for mode, kind, name, path in records
        if kind == b"blob" and (mode == _SYMLINK or path.lower().endswith(_READ))
    ]
    contents, missing = _contents(revision, wanted, repository), []
    (destination / ".git").mkdir(parents=True)
    # Links go last, and nothing is written through one.
    for mode, kind, name, path in sorted(records, key=lambda record: record[0] == _SYMLINK):
        file = destination / path
        if {"..", ".git"} & set(PurePosixPath(path).parts) or not file.parent.resolve().is_relative_to(
            destination.resolve()
        ):
            continue
        file.parent.mkdir(parents=True, exist_ok=True)
        if mode == _SYMLINK:
            file.symlink_to(os.fsdecode(contents[name]))
        elif kind == b"blob":
            file.write_bytes(contents.get(name, b""))
        elif os.path.lexists(repository / path / ".git") and (inner := tree_of(name.decode(), repository / path)):
            missing += _export(revision, inner, repository / path, file)
        else:
            missing.append(repository / path)
    return missing


def _contents(revision: str, names: list[bytes], repository: Path) -> dict[bytes, bytes]:
    stream = git("cat-file", "--batch", folder=repository, stdin=b"".join(name + b"\n" for name in names)) or b""
    contents, position = {}, 0
    for name in names:
        end = stream.find(b"\n", position)
        size = stream[position:end].rpartition(b" ")[2]
        if not size.isdigit():
            raise ForwardtestError(f"{revision}: some of its files are not in this clone")
        contents[name] = stream[end + 1 : end + 1 + int(size)]
        position = end + int(size) + 2
    return contents
