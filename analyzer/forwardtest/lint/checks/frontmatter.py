"""Frontmatter, judged by the host that loads the file: see rules/frontmatter.yaml."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from forwardtest.documents.frontmatter import Field, read_frontmatter
from forwardtest.lint.findings import Edit, Problem
from forwardtest.lint.target import Target
from forwardtest.sources.data import load_data

_FLAGS = ("true", "false", "yes", "no", "on", "off", "1", "0")
_TYPE_NAMES = {"text": "text", "list": "a list", "map": "a map", "flag": "true or false", "number": "a number"}
_NEXT_ENTRY = re.compile(r"[a-z][\w-]*:|#|---|\.\.\.")
_REPAIRED = re.compile(r"^([\w-]+: +)(?![\"'].*[\"']$)(.*(?:: |[][{}*&#!|>%@`]).*)$", re.MULTILINE)
_BARE_VALUE = re.compile(r"([\w-]+: +)([^\s\"'|>&!].*?)\s*")


def check(target: Target) -> Iterator[Problem]:
    host = load_data("rules/frontmatter.yaml").get(target.entry.kind or "", {})
    frontmatter = target.frontmatter
    if frontmatter.problem:
        if "broken" in host:
            yield _broken(target, host, *frontmatter.problem)
        return
    for key in host.get("required", ()):
        if key not in frontmatter.fields or not (frontmatter.text(key) or frontmatter.fields[key].shape != "text"):
            yield Problem(
                "missing-field",
                target.at(1),
                f"The frontmatter has no `{key}`, which is required.",
                severity=_doubt(target),
            )
    if "broken" in host and frontmatter.span[1] and not target.file.document.source.text.startswith("---"):
        yield Problem(
            "invalid-frontmatter", target.at(1), "The frontmatter must start on line 1.", hint="delete what is above it"
        )
    for key, field in frontmatter.fields.items():
        rule = host.get("fields", {}).get(key)
        if rule and (complaint := _complaint(target, key, field, rule)):
            yield Problem(
                "invalid-field",
                target.at(field.line),
                complaint,
                severity="note" if "doubtful" in rule or target.is_template else None,
            )
        elif rule and "text-values" in rule and not field.is_flat:
            yield Problem(
                "invalid-field", target.at(field.line), f"Each value in `{key}` must be text.", severity="note"
            )
        elif not rule and "closed" in host:
            message = f"The Agent Skills specification has no `{key}`; hosts that do not know it ignore it."
            yield Problem("invalid-field", target.at(field.line), message, severity="note")


def _doubt(target: Target) -> str | None:
    """A SKILL.md outside a host's folders is loaded by no host that we know of, though it may be meant for one."""
    if target.is_template:
        return "note" if target.is_skill else "warning"
    folders = target.entry.location.relative_to(target.entry.root).parts[:-1]
    if target.entry.kind != "skill" or any(name.startswith(".") for name in folders) or len(folders) < 2:
        return None
    return "warning" if target.frontmatter.fields or any("skill" in name.lower() for name in folders) else "note"


def _repaired_by_host(target: Target, repair: str | None) -> bool:
    """Whether the frontmatter parses once the host has quoted its one-line values."""
    source = target.file.document.source
    if not repair or (repair == "lf" and b"\r" in source.raw):
        return False
    quoted = _REPAIRED.sub(lambda found: found[1] + json.dumps(found[2]), source.text[: target.frontmatter.span[1]])
    return bool(quoted) and not read_frontmatter(quoted).problem


def _broken(target: Target, host: Any, line: int, cause: str) -> Problem:
    cost, severity = host["broken"], _doubt(target)
    if target.entry.location.suffix == ".toml":
        return Problem("invalid-frontmatter", target.at(line), f"This is not valid TOML ({cause}), so {cost}.")
    if _repaired_by_host(target, host.get("repairs")):
        cost, severity = "stricter loaders and installers drop the file, though its host repairs it", "warning"
    elif "unconfirmed" in host:
        severity = "warning"
    lines = target.file.document.source.text.split("\n")
    bare = _BARE_VALUE.fullmatch(lines[line - 1])
    edit = None
    if bare and " #" not in bare[2] and (not bare[2].startswith(("[", "{")) or bare[1].startswith("argument-hint")):
        quoted = Edit(line, bare[1] + bare[2], bare[1] + json.dumps(bare[2], ensure_ascii=False))
        problem = read_frontmatter("\n".join([*lines[: line - 1], quoted.new, *lines[line:]])).problem
        is_one_line = _NEXT_ENTRY.match(next(filter(str.strip, lines[line:]), ""))
        edit = quoted if is_one_line and (not problem or problem[0] > line) else None
    # Hosts document `argument-hint: [a] [b]`, and take it.
    is_hint = lines[line - 1].startswith("argument-hint") and target.entry.kind != "skill"
    message = f"The frontmatter is not valid YAML ({cause}), so {cost}."
    hint = "put this value in double quotes" if edit else ""
    return Problem(
        "invalid-frontmatter", target.at(line), message, hint=hint, edit=edit, severity="note" if is_hint else severity
    )


def _complaint(target: Target, key: str, field: Field, rule: Any) -> str | None:
    text = field.text.strip()
    types = {field.shape}
    types |= {"flag"} if text.lower() in _FLAGS else set()
    types |= {"number"} if text.isdecimal() else set()
    if field.shape == "text" and not text and key != "compatibility":
        return None  # left blank
    if types.isdisjoint(rule["types"]):
        return f"`{key}` must be {' or '.join(_TYPE_NAMES[name] for name in rule['types'])}."
    if field.shape != "text":
        return None
    if len(text) > int(rule.get("longest", len(text))):
        return f"`{key}` has {len(text):,} characters, and the limit is {int(rule['longest']):,}."
    if text not in rule.get("values", [text]):
        return f"`{key}` has an unknown value '{text}'; the host knows only: {', '.join(rule['values'])}."
    if "pattern" in rule and not re.fullmatch(rule["pattern"], text):
        return f"`{key}` must be {rule['shape']}."
    folder = target.entry.location.parent
    is_same = unicodedata.normalize("NFKC", text) == unicodedata.normalize("NFKC", folder.name)
    # A repository that is one skill is cloned under any name, and a skill inside another is only a part of it.
    is_free = (folder / ".git").exists() or (folder.parent / "SKILL.md").exists()
    if "is-folder-name" in rule and not is_same and not is_free:
        return f"`{key}` must equal the name of its folder, `{folder.name}`."
    return None
