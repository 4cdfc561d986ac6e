"""Text that a host never shows to the model."""

from collections.abc import Iterator

from forwardtest.documents.model import Kind
from forwardtest.lint.findings import Problem, Span
from forwardtest.lint.target import Target
from forwardtest.sources.discovery import real
from forwardtest.sources.hosts import host_table


def check_shadows(target: Target) -> Iterator[Problem]:
    location, kind = target.entry.location, target.entry.kind

    def shadowed(by: str, message: str, severity: str | None = None) -> Iterator[Problem]:
        if document := target.neighbour(location.parent / by):
            related = ((Span(document.source, 1, 1), "this is loaded instead"),)
            yield Problem("shadowed-file", target.at(1), message, related, severity=severity)

    if kind == "cursor-stray":
        yield Problem(
            "shadowed-file", target.at(1), "Cursor ignores `.md` files here.", hint="rename it to end in `.mdc`"
        )
    if kind == "claude-command" and location.parent.name == "commands" and location.parent.parent.name == ".claude":
        yield from shadowed(f"../skills/{location.stem}/SKILL.md", "A skill of the same name hides this command.")
    if location.name == "AGENTS.md":
        yield from shadowed("AGENTS.override.md", "Codex never loads this file, because AGENTS.override.md hides it.")
        claude = target.neighbour(location.parent / "CLAUDE.md")
        if claude and claude is not target.file.document and "AGENTS.md" not in claude.source.text:
            yield from shadowed("CLAUDE.md", "Claude Code loads CLAUDE.md, which does not import this file.", "note")


def check_sizes(target: Target) -> Iterator[Problem]:
    caps = {name: int(size) for name, size in host_table("caps").items()}
    source, frontmatter = target.file.document.source, target.frontmatter
    if target.entry.kind == "agents-md":
        yield from _chain_size(target, caps["agents-md-chain-bytes"])
    body_end = frontmatter.span[1] + caps["copilot-agent-characters"]
    if target.entry.kind == "copilot-agent" and len(source.text.rstrip()) > body_end:
        why = f"Copilot allows an agent {caps['copilot-agent-characters']:,} characters"
        yield _cut(target, source.text.count("\n", 0, body_end) + 1, why, "is over the limit")
    listing, cap = frontmatter.text("description") + frontmatter.text("when_to_use"), caps["claude-listing-characters"]
    if target.entry.kind in ("claude-skill", "claude-command") and len(listing) > cap:
        line = frontmatter.fields["when_to_use" if "when_to_use" in frontmatter.fields else "description"].line
        message = f'Claude Code lists {cap:,} characters of a description, and cuts from "{listing[cap : cap + 40]}".'
        yield Problem("over-size-cap", target.at(line), message, severity="warning")


def _chain_size(target: Target, cap: int) -> Iterator[Problem]:
    location, source = target.entry.location, target.file.document.source
    if location.name == "AGENTS.md" and (location.parent / "AGENTS.override.md").exists():
        return
    chain = (file.document.source for file in target.procedure.inherited)
    above = [
        other
        for other in chain
        if other.location.name.startswith("AGENTS.") and real(other.location.parent) in real(location.parent).parents
    ]
    # A template is copied out to be the top of another project.
    is_template = target.is_template
    above = [other for other in above if not is_template and other.raw != source.raw]
    room = cap - sum(len(other.raw) for other in above if other.text.strip())
    if source.raw[max(0, room) :].strip():
        shared = f", and the files above it take {cap - room:,}" if above else ""
        why = f"Codex loads {cap:,} bytes of AGENTS.md by default{shared}"
        yield _cut(target, source.raw.count(b"\n", 0, max(0, room)) + 1, why, "is cut")


def _cut(target: Target, line: int, why: str, fate: str) -> Problem:
    passages = [passage for passage in target.file.document.passages if passage.end_line >= line]
    titles = [f'"{passage.text}"' for passage in passages if passage.kind is Kind.HEADING]
    sections = f", with {', '.join(titles[:4])}{' and more' * (len(titles) > 4)}" if titles else ""
    last = max((passage.end_line for passage in passages), default=line)
    return Problem("over-size-cap", target.at(line, last), f"{why}. Everything from here on {fate}{sections}.")
