"""Find the file of a subagent, a skill or a command by its name, as its host would: see `names` in rules/hosts.yaml."""

import os
import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from forwardtest.documents.names import declared_name
from forwardtest.model.annotations import Way
from forwardtest.sources.hosts import host_table, listed_in_manifest, plugin_manifest, plugin_of
from forwardtest.sources.places import Places, folders_above

AGENT, SKILL, COMMAND = "agent", "skill", "command"
_KINDS = {Way.AGENT: (AGENT,), Way.SKILL: (SKILL, COMMAND), Way.NAME: (AGENT, SKILL, COMMAND)}
_DEEPEST = 4  # folders below the one that a host searches


@dataclass(frozen=True)
class Definition:
    """A subagent, a skill or a command."""

    kind: str
    name: str  # without its plugin's prefix
    location: Path


def name_key(name: str) -> str:
    """The same for `Code Reviewer`, `code-reviewer` and `code_reviewer`."""
    return re.sub(r"[\s_-]+", "", name.lower())


def is_built_in(name: str, way: Way) -> bool:
    kinds = [kind for kind in _KINDS[way] if kind != COMMAND]
    return any(name_key(name) == name_key(known) for kind in kinds for known in host_table("built-in")[kind])


class Directory:
    """The definitions in a repository. Each folder is listed once, when a name is first sought in it."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._in_folder = cache(self._list)
        self._plugins = cache(self._find_plugins)
        self._visible = cache(self._find_visible)
        self._in_plugin = cache(self._list_plugin)
        self._declared = cache(declared_name)
        self._first_by_name = cache(self._find_first)

    def find(self, name: str, way: Way, holder: Path, root: Path) -> Definition | None:
        """What a name means in the file `holder`."""
        prefix, _, rest = name.partition(":")
        plugin = self._plugins(plugin_of(holder, root), root).get(name_key(prefix)) if rest else None
        for kind in _KINDS[way]:
            if plugin and (found := self._in_plugin(plugin, kind, root).get(name_key(rest))):
                return found
            if found := self._visible(holder.parent, kind, root).get(name_key(name)):
                return found
        return None

    def known(self, way: Way, holder: Path, root: Path) -> dict[str, Definition]:
        """What the file `holder` could call, by the name to call it by."""
        found = {one.name: one for kind in _KINDS[way] for one in self._visible(holder.parent, kind, root).values()}
        for plugin in self._plugins(plugin_of(holder, root), root).values():
            defined = (one for kind in _KINDS[way] for one in self._in_plugin(plugin, kind, root).values())
            found |= {f"{_plugin_name(plugin)}:{one.name}": one for one in defined}
        return found

    def is_from_elsewhere(self, name: str, holder: Path, root: Path) -> bool:
        """Whether its prefix is that of a plugin other than the holder's, which need not be in this repository."""
        prefix, _, rest = name.partition(":")
        own = plugin_of(holder, root)
        if not rest or (own and name_key(prefix) == name_key(_plugin_name(own))):
            return False
        commands = self._visible(holder.parent, COMMAND, root)
        return not any(known.startswith(f"{name_key(prefix)}:") for known in commands)

    def first_named(self, name: str, folder: Path, pattern: str, root: Path) -> Path | None:
        """The first readable file under a folder with this `name` in its frontmatter."""
        return self._first_by_name(folder, pattern, root).get(name)

    def _find_first(self, folder: Path, pattern: str, root: Path) -> dict[str, Path]:
        files = (
            sorted(folder.glob(pattern), key=lambda file: file.parts) if self._places.is_inside(folder, root) else []
        )
        return {self._declared(file): file for file in reversed(files) if self._places.is_inside(file, root)}

    def _find_visible(self, folder: Path, kind: str, root: Path) -> ChainMap[str, Definition]:
        """By name. The nearest definition hides the others."""
        holder = folder / "_"
        plugin = plugin_of(holder, root)
        tables = [self._in_plugin(plugin, kind, root)] if plugin else []
        tables += [self._in_folder(place, kind, root) for place in _searched(holder, kind, root)]
        return ChainMap(*filter(None, tables))  # not a copy, since each skill has a folder of its own

    def _find_plugins(self, own: Path | None, root: Path) -> dict[str, Path]:
        """The holder's plugin and the others of its marketplace, by name."""
        beside = [
            *(own.parent.glob("*/.claude-plugin") if own and own != root else ()),
            *root.glob("plugins/*/.claude-plugin"),
        ]
        plugins = [*(marker.parent for marker in sorted(beside)), *filter(None, [own])]
        return {name_key(_plugin_name(plugin)): plugin for plugin in plugins}

    def _list_plugin(self, plugin: Path, kind: str, root: Path) -> dict[str, Definition]:
        places = [plugin / f"{kind}s", *listed_in_manifest(plugin, f"{kind}s")]
        return {name: one for place in places for name, one in self._in_folder(place, kind, root).items()}

    def _list(self, place: Path, kind: str, root: Path) -> dict[str, Definition]:
        found: dict[str, Definition] = {}
        place = Path(os.path.normpath(place))
        for file in _files_in(place, kind) if os.path.lexists(place) and self._places.is_inside(place, root) else ():
            if self._places.is_inside(file, root):
                names = _names_of(file, self._declared(file), kind, place)
                for name in names:
                    found.setdefault(name_key(name), Definition(kind, names[0], file))
        return found


def _plugin_name(plugin: Path) -> str:
    name = plugin_manifest(plugin).get("name")
    return name if isinstance(name, str) else plugin.name


def _searched(holder: Path, kind: str, root: Path) -> Iterator[Path]:
    hosts = host_table("names")
    own_host = next((part for part in reversed(holder.parts[len(root.parts) - 1 :]) if part in hosts), None)
    lists = [hosts[own_host][kind]] if own_host else [[f"{kind}s"], *(host[kind] for host in hosts.values())]
    for folder in folders_above(holder, root):
        yield from (folder / name for names in lists for name in names)
        if kind == SKILL and folder != root and os.path.lexists(folder / "SKILL.md"):
            yield folder.parent  # skills are installed side by side, whatever their folder is called here
        if folder == root and folder.name == own_host:  # with no repository, the root may be the host's folder
            yield folder / f"{kind}s"


def _files_in(place: Path, kind: str) -> list[Path]:
    if os.path.isfile(place):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return [place]
    files = []
    suffixes = (".md", ".toml") if place.parent.name in (".codex", ".gemini") else ".md"
    for folder, subfolders, names in os.walk(place, followlinks=True):
        skill = [name for name in names if name.lower() == "skill.md"]
        wanted = skill if kind == SKILL else [name for name in names if name.endswith(suffixes)]
        files += [Path(folder, name) for name in sorted(wanted)]
        is_bottom = skill or len(Path(folder).parts) - len(place.parts) >= _DEEPEST
        subfolders[:] = [] if is_bottom else sorted(set(subfolders) - set(host_table("skipped")))
    return files


def _names_of(file: Path, declared: str, kind: str, place: Path) -> list[str]:
    """Its own name first. A Claude Code subagent goes by its `name` alone, and anything else by its file's too."""
    stem = file.parent.name if kind == SKILL else re.sub(r"(\.agent|\.prompt)?\.(md|toml)$", "", file.name)
    folders = file.parent.parts[len(place.parts) :] if kind != SKILL else ()
    if kind == COMMAND:
        return [":".join((*folders, stem)), *filter(None, [declared]), stem]
    is_by_name_only = kind == AGENT and place.parent.name == ".claude"
    names = [declared] if declared and is_by_name_only else list(filter(None, (declared, stem)))
    return [*names, *(":".join((*folders, name)) for name in names if folders)]
