"""What one host loads when it starts in one folder, in order: see `loading` in rules/hosts.yaml."""

from collections.abc import Iterator
from pathlib import Path

from forwardtest.sources.discovery import is_inside
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.hosts import host_table
from forwardtest.sources.wording import unknown_name


def loaded_by(host: str, start: Path, root: Path) -> Iterator[tuple[Path, str, int]]:
    """Each file, why it is loaded, and how many hops of imports the host follows from it."""
    if host not in host_table("loading"):
        raise ForwardtestError(unknown_name("host", host, host_table("loading")))
    rules = host_table("loading")[host]
    folders = [folder for folder in (*reversed(start.parents), start) if folder.is_relative_to(root)]

    def first_of_each(key: str) -> list[Path]:
        groups = ([folder / name for name in group] for folder in folders for group in rules.get(key, ()))
        return [file for group in groups for file in [file for file in group if file.is_file()][:1]]

    def matching(key: str, places: list[Path]) -> list[Path]:
        return [file for folder in places for pattern in rules.get(key, ()) for file in sorted(folder.glob(pattern))]

    stages = (
        (first_of_each("each") or first_of_each("otherwise"), "loaded at the start", int(rules.get("imports", 0))),
        (matching("at-root", [root]), "a rule, loaded at the start or for the files that it names", 0),
        (matching("on-demand", folders), "loaded on demand", 0),
    )
    for files, why, imports in stages:
        yield from ((file, why, imports) for file in files if is_inside(file, root))
