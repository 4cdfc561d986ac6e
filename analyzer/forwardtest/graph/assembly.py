"""Gather a procedure's files."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from forwardtest.graph.links import Linker
from forwardtest.graph.procedure import Procedure
from forwardtest.model.file import File
from forwardtest.sources.discovery import Entry, inherited_files
from forwardtest.sources.errors import ForwardtestError


def assemble(entry: Entry, load: Callable[[Path], File], linker: Linker, follow: bool) -> Procedure:
    procedure = Procedure(load(entry.location))
    real = linker.places.real
    tried = {real(entry.location)}

    def load_new(location: Path) -> File | None:
        if real(location) in tried:
            return None
        tried.add(real(location))
        try:
            return load(location)
        except ForwardtestError as error:
            procedure.errors.append(str(error))
            return None

    procedure.inherited += filter(None, map(load_new, inherited_files(entry) if follow else ()))
    pending = deque(procedure.files)
    links = []
    while pending:
        holder = pending.popleft()
        for link in (link for link in linker.links(holder, entry.root) if link.is_to_instructions):
            links.append(link)
            if follow and not link.why_unread and (file := load_new(link.location)):
                pending.append(file)
                if holder in procedure.inherited:
                    procedure.inherited.append(file)
                else:
                    procedure.followed[file] = procedure.followed.get(holder, link.passage)
    read = {real(file.document.source.location) for file in procedure.files}
    reason = "unreadable" if follow else "not followed"
    procedure.unread = [
        replace(link, why_unread=link.why_unread or reason) for link in links if real(link.location) not in read
    ]
    return procedure
