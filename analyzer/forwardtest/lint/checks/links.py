"""Links, imports and paths that lead nowhere."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, partial
from itertools import islice, pairwise
from pathlib import Path, PurePosixPath

from forwardtest.documents.model import Document, Kind
from forwardtest.graph.links import MISSING, OUTSIDE, Link
from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import is_conditional, says
from forwardtest.model.annotations import BY_NAME, Way
from forwardtest.model.file import File
from forwardtest.sources.discovery import real
from forwardtest.sources.files import relative_name
from forwardtest.sources.hosts import has_imports, host_table
from forwardtest.sources.places import folders_above

_CHAIN = ("agents-md", "claude-md", "gemini-md", "claude-rule", "copilot-instructions")
_LONGEST_COMMAND = 12  # words. A path in a longer code span is part of some message
_MOST_BUNDLED = 2000  # files searched for a namesake
_MOST_COMPARED = 200  # headings searched for a near miss
_EXPLICIT_ANCHOR = re.compile(r"""\b(?:id|name)=["']([^"']+)|\{#([\w-]+)\}""")


def check_targets(target: Target) -> Iterator[Problem]:
    anchors, written, bundled = cache(_anchors), cache(partial(_written, target)), cache(partial(_bundled, target))
    for file in target.procedure.own_files:
        for link in (link for link in target.links(file) if link.way not in BY_NAME):
            # An output, an example or a maybe is not promised to be there.
            if link.why_unread == MISSING and "@may-be-absent" not in target.parse(file).classes(link.passage):
                name = link.location.name.lower()
                yield from () if name in written() else _missing(target, file, link, bundled().get(name))
            elif link.why_unread == OUTSIDE and link.way is not Way.PATH and link.is_to_instructions:
                message = f"`{link.target}` is outside the root, and was not read."
                is_loaded = link.way is Way.IMPORT and has_imports(target.entry.kind)
                yield Problem("outside-root", span_of(link.passage), message, severity=None if is_loaded else "note")
            elif (
                link.reference.anchor
                and link.location.suffix == ".md"
                and (document := target.neighbour(link.location))
            ):
                yield from _missing_anchor(link, anchors(document))


def _missing(target: Target, file: File, link: Link, same_name: Path | None) -> Iterator[Problem]:
    parts = PurePosixPath(link.target).parts
    if any(link.target in span and len(span.split()) > _LONGEST_COMMAND for span in link.passage.text.split("`")[1::2]):
        return
    if not (link.location.suffix or len(parts) > 1):
        return
    if (says("stand-in-name", link.target) and link.way is Way.PATH) or _is_another_skills(target, link):
        return
    if os.path.lexists(real(link.passage.source.location).parent / link.target):
        return  # the file is a symbolic link, and the path holds where it really is
    namesake = relative_name(same_name, link.passage.source.location.parent) if same_name else None
    is_skill = target.is_skill
    is_bundled = link.target.startswith("${CLAUDE_") and "PROJECT" not in parts[0]
    is_bundled |= (
        is_skill and parts[0] in host_table("bundled-folders") and (target.entry.location.parent / parts[0]).is_dir()
    )
    is_bundled |= is_skill and parts[0] == "references"
    is_relative = link.target.startswith(("./", "../"))
    if link.way is Way.IMPORT:
        # `@scope/package` and `@someone` are not imports, and what a host does with a missing one is unconfirmed.
        is_import = has_imports(target.entry.kind) and (is_relative or link.location.suffix == ".md")
        severity = "warning" if is_import or (is_relative and link.is_unresolved) else None
    elif link.way is Way.LINK:
        is_ours = is_bundled or namesake or is_relative or target.entry.kind in _CHAIN or (is_skill and len(parts) == 1)
        severity = "error" if is_ours and file is target.procedure.entry else "note"
        severity = "warning" if severity == "note" and link.is_unresolved and link.reference.hands_over else severity
    elif link.is_needed and (is_bundled or (namesake and is_relative)):
        is_certain = link.target.startswith("${") or namesake or link.location.parent.is_dir()
        severity = "error" if is_certain and not is_conditional(link.passage) else "warning"
    else:
        is_in_repository = target.entry.kind in _CHAIN and len(parts) > 1 and link.location.parent.is_dir()
        severity = "warning" if (link.is_needed and is_in_repository) or link.is_unresolved else None
    is_in_host_folder = target.entry.location.relative_to(target.entry.root).parts[0] in host_table("names")
    if severity == "note" and link.is_unresolved and is_in_host_folder and file is target.procedure.entry:
        severity = "warning"  # the project that it runs on is this one
    if (
        severity == "warning"
        and link.way is Way.PATH
        and not is_conditional(link.passage)  # "if a template was given" tells no history
        and any(says("history", one.text) for one in (link.passage, *link.passage.ancestors()))
    ):
        severity = "note"
    lead_ins = (one for one in (link.passage, link.passage.parent) if one and link.way is Way.PATH and not namesake)
    if severity and (any(says("users-project", one.text) for one in lead_ins) or _is_ignored(target, link)):
        severity = "note"
    if severity:
        hint = f"did you mean `{namesake}`?" if namesake else ""
        fields = (one for one in file.document.passages if one.kind is Kind.FIELD and link.target in one.text)
        related = tuple((span_of(field), "the path is given here") for field in fields)
        yield Problem("broken-link", span_of(link.passage), f"`{link.target}` does not exist.", related, hint, severity)


def _is_ignored(target: Target, link: Link) -> bool:
    """What git ignores is not meant to be in a clone."""
    ignores, root = target.ignores, target.entry.root
    folders = folders_above(link.location, root)[:-1]
    return ignores.names(link.location, root) or any(ignores.names(folder, root, is_folder=True) for folder in folders)


def _is_another_skills(target: Target, link: Link) -> bool:
    """Whether a skill that the passage names has the file."""
    may_be = link.way is Way.PATH and link.target[0] != "." and "skill" in link.passage.text.lower()
    names = set(re.findall(r"[A-Za-z][\w-]+", link.passage.text)) if may_be else set()
    found = (target.directory.find(name, Way.SKILL, link.passage.source.location, target.entry.root) for name in names)
    return any(skill and os.path.lexists(skill.location.parent / link.target) for skill in found)


def _written(target: Target) -> str:
    return "\n".join({operation.text.lower() for operation in target.procedure.operations_of("write")})


def _bundled(target: Target) -> dict[str, Path]:
    """A skill's files, by name in lower case."""
    folders = os.walk(target.entry.location.parent) if target.is_skill else ()
    files = sorted(islice((Path(folder, name) for folder, _, names in folders for name in names), _MOST_BUNDLED))
    return {file.name.lower(): file for file in reversed(files) if file.name.lower() not in ("skill.md", "readme.md")}


def _missing_anchor(link: Link, anchors: set[str]) -> Iterator[Problem]:
    if link.reference.anchor.lower() not in anchors and not re.fullmatch(r"top|L\d+(-L?\d+)?", link.reference.anchor):
        nearest = (
            get_close_matches(link.reference.anchor.lower(), sorted(anchors), n=1)
            if len(anchors) <= _MOST_COMPARED
            else []
        )
        hint = f"did you mean `#{nearest[0]}`?" if nearest else ""
        message = f"{f'`{link.target}`' if link.target else 'This file'} has no heading for `#{link.reference.anchor}`."
        # A heading whose punctuation was guessed wrongly is still found by whoever reads it.
        is_close = nearest and re.sub(r"[\W_]", "", nearest[0]) == re.sub(r"[\W_]", "", link.reference.anchor.lower())
        yield Problem("broken-anchor", span_of(link.passage), message, hint=hint, severity="note" if is_close else None)


def _anchors(document: Document) -> set[str]:
    """As GitHub makes them."""
    anchors = {(found[1] or found[2]).lower() for found in _EXPLICIT_ANCHOR.finditer(document.source.text)}
    seen: Counter[str] = Counter()
    for heading in (passage for passage in document.passages if passage.kind is Kind.HEADING):
        slug = re.sub(r"[^\w\- ]", "", re.sub(r"\]\([^)]*\)", "", heading.text.lower())).replace(" ", "-")
        anchors.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
        seen[slug] += 1
    return anchors


def check_cycles(target: Target) -> Iterator[Problem]:
    if not has_imports(target.entry.kind):
        return
    imports: dict[Path, dict[Path, Link]] = defaultdict(dict)
    for file in target.procedure.files:
        for link in target.links(file):
            if link.way is Way.IMPORT and not link.why_unread:
                imports[real(file.document.source.location)][real(link.location)] = link
    if links := _first_cycle(imports, real(target.entry.location)):
        related = tuple((span_of(link.passage), f"imports `{link.target}`") for link in links[:-1])
        message = f"Importing `{links[-1].target}` leads back to this file."
        yield Problem("import-cycle", span_of(links[-1].passage), message, related)


def _first_cycle(imports: dict[Path, dict[Path, Link]], start: Path) -> list[Link]:
    """Depth first. `trail` has each file being imported, with its imports yet to try."""
    trail, seen = {start: iter(imports[start])}, {start}
    while trail:
        file = next(next(reversed(trail.values())), None)
        if file is None:
            trail.popitem()
        elif file in trail:
            files = [*trail, file]
            return [imports[one][following] for one, following in pairwise(files[files.index(file) :])]
        elif file not in seen:
            seen.add(file)
            trail[file] = iter(imports[file])
    return []
