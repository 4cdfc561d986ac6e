"""Gather a procedure's files, by following its links from the entry file."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from forwardtest.graph.boundary import Boundary
from forwardtest.graph.links import EXCLUDED, NOT_FOLLOWED, OWN_PROCEDURE, UNREADABLE, Link, Linker
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import ALWAYS, BY_NAME
from forwardtest.model.file import File
from forwardtest.sources.discovery import Entry, inherited_files
from forwardtest.sources.errors import ForwardtestError


def assemble(
    entry: Entry,
    load: Callable[[Path], File],
    linker: Linker,
    boundary: Boundary,
    follow: bool,
    is_wanted: Callable[[Link], bool] = lambda _: True,
) -> Procedure:
    """A named file that is not wanted is left to its own report."""
    procedure = Procedure(load(entry.location))
    real = linker.places.real
    loaded: dict[str, File | None] = {real(entry.location): procedure.entry}

    def load_new(location: Path) -> File | None:
        if real(location) in loaded:
            return None
        try:
            loaded[real(location)] = load(location)
        except ForwardtestError as error:
            loaded[real(location)] = None
            procedure.errors += [] if boundary.excludes(location) else [str(error)]
        return loaded[real(location)]

    def why_unread(link: Link) -> str:
        if link.why_unread or not follow:
            return link.why_unread or NOT_FOLLOWED
        return EXCLUDED if boundary.excludes(link.location) else UNREADABLE

    procedure.inherited += filter(None, map(load_new, inherited_files(entry) if follow else ()))
    inherited = set(procedure.inherited)
    pending = deque(procedure.files)
    links = []
    names_passed = {procedure.entry: 0}  # on the way to each file that is carried out
    while pending:
        holder = pending.popleft()
        for link in linker.links(holder, entry.root, boundary):
            # An AGENTS.md that says when to use each skill does not make them part of every procedure below it.
            if not link.is_to_instructions or (holder in inherited and link.way in BY_NAME):
                continue
            if (
                link.definition
                and not link.why_unread
                and (_is_remote(link, holder, names_passed.get(holder)) or not is_wanted(link))
            ):
                link = replace(link, why_unread=OWN_PROCEDURE)
            links.append(link)
            if follow and not link.why_unread and (file := load_new(link.location)):
                pending.append(file)
                if holder in inherited:
                    procedure.inherited.append(file)
                    inherited.add(file)
                else:
                    procedure.followed[file] = link
                    if holder in names_passed and (link.reference.hands_over or not holder.annotations.steps):
                        names_passed[file] = names_passed[holder] + bool(link.definition)
    for link in links:
        is_found = link.why_unread != OWN_PROCEDURE and (link.definition or link.way not in BY_NAME)
        if is_found and (file := loaded.get(real(link.location))):
            procedure.links[link] = file
        else:
            procedure.unread.append(replace(link, why_unread=why_unread(link)))
    return procedure


def _is_remote(link: Link, holder: File, names_passed: int | None) -> bool:
    """Whether a named file is too far from the run to be part of it. It still has a report of its own.

    Skills recommend each other freely, so that to follow every name would make each procedure of a toolkit the whole
    toolkit. From another named file, only a step's hand-off is followed, and from further off only a certain one.
    """
    if names_passed is None:
        return True  # the holder is only read
    is_in_step = bool(holder.step_at(link.passage)) or not holder.annotations.steps
    if names_passed == 0 or not link.reference.hands_over:
        return names_passed > 1
    return not is_in_step or (names_passed > 1 and link.reference.guard != ALWAYS)
