"""What kind of instruction file a path is, by rules/hosts.yaml."""

import json
import os
from functools import cache, lru_cache
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from forwardtest.sources.data import load_data
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_source
from forwardtest.sources.places import folders_above

_MANIFEST_KINDS = {"commands": "claude-command", "agents": "plugin-agent"}


def host_table(key: str) -> Any:
    return load_data("rules/hosts.yaml")[key]


@cache
def _patterns(kind: str, key: str) -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(host_table("kinds")[kind].get(key, []))


@cache
def _not_entries() -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(host_table("not-entries"))


def is_entry(file: Path, root: Path, searched: Path) -> bool:
    kind = kind_of(file, root)
    if kind is None:
        return False
    # What a skill, or a folder of commands, is called does not make it test data. Where it stands may.
    folders = file.parts[len(searched.parts) : -2 if file.name.lower() == "skill.md" else -1]
    above = takewhile(lambda name: name not in _host_folders(), folders)
    is_named_freely = kind in ("claude-agent", "claude-command", "claude-rule") and file.stem.lower() != "readme"
    return not _is_no_entry("/".join([*above, "_" if is_named_freely else file.name]))


@lru_cache(maxsize=256)
def _is_no_entry(path: str) -> bool:
    return _not_entries().match_file(path)


def was_entry_in_version_1(file: Path, root: Path, searched: Path) -> bool:
    return kind_of(file, root, is_version_1=True) is not None and not _not_entries().match_file(
        file.relative_to(searched)
    )


def _host_folders() -> list[str]:
    return [*host_table("names"), ".agents"]


def is_host_folder(folder: Path, root: Path) -> bool:
    """Whether it is a host's own, or one in it from which the host loads whatever it finds."""
    above = folder.relative_to(root).parts
    inside = list(dropwhile(lambda name: name not in _host_folders(), above))
    if len(inside) > 2 and inside[1].startswith("skill"):
        return False  # a skill's own files, or with SKILL.md, the skill
    return len(inside) == 1 or (len(inside) > 1 and inside[1] in host_table("loaded-folders"))


def plugin_of(file: Path, root: Path) -> Path | None:
    folders = folders_above(file, root)
    return next((folder for folder in folders if os.path.isdir(f"{folder}/.claude-plugin")), None)  # noqa: PTH112


def kind_of(file: Path, root: Path, is_version_1: bool = False) -> str | None:
    if file.suffix.lower() not in (".md", ".mdc", ".toml"):
        return None
    # With no repository, the root may itself be `.claude` or lie inside it.
    top = next((above.parent for above in (root, *root.parents[:2]) if above.name.startswith(".")), root.parent)
    path = "/".join(file.parts[len(top.parts) :]).lower().replace("\n", " ")
    plugin = plugin_of(file, root)
    in_plugin = file.relative_to(plugin).as_posix().lower() if plugin else ""
    for kind in (kind for kind, rule in host_table("kinds").items() if not (is_version_1 and "since-lock" in rule)):
        if _patterns(kind, "paths").match_file(path) or (plugin and _patterns(kind, "in-plugin").match_file(in_plugin)):
            return str(kind)
    return _kind_in_manifest(file, plugin) if plugin and file.suffix != ".toml" else None


def plugin_manifest(plugin: Path) -> dict[str, Any]:
    """Empty if it cannot be read: the manifest itself is out of scope."""
    try:
        manifest = json.loads(read_source(plugin / ".claude-plugin/plugin.json").text)
    except (ForwardtestError, ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def listed_in_manifest(plugin: Path, key: str) -> list[Path]:
    """A plugin may keep its commands, agents and skills in places of its own choosing."""
    listed = plugin_manifest(plugin).get(key, [])
    return [plugin / path for path in (listed if isinstance(listed, list) else [listed]) if isinstance(path, str)]


def _kind_in_manifest(file: Path, plugin: Path) -> str | None:
    for key, kind in _MANIFEST_KINDS.items():
        if any(map(file.is_relative_to, listed_in_manifest(plugin, key))):
            return kind
    return None


def has_imports(kind: str | None) -> bool:
    return kind is not None and "imports" in host_table("kinds")[kind]
