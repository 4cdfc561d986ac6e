"""What a Claude Code subagent is told to do and cannot. A skill's `allowed-tools` only pre-approves."""

import re
from collections.abc import Iterator

from forwardtest.documents.model import Kind, Passage
from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import says
from forwardtest.sources.hosts import host_table

_NONE = re.compile(
    r"\b(?:launch|spawn|dispatch|start|invoke|run|write|ask)s? (?:no|none|nothing|zero)\b", re.IGNORECASE
)
_TOOL_CALL = re.compile(r"\b(?:[Uu]se|[Uu]sing|[Cc]all|with|via) (?:the )?(?:`(\w+)`|(\w+) tool|(Web\w+))")


def _orders(target: Target, kind: str) -> list[Passage]:
    """Where the file orders something, leaving out what it forbids, illustrates or leaves to others."""
    file = target.file
    mentions = (mention for mention in file.mentions_of(kind) if mention.is_ordered and not mention.is_negated)
    places = (mention.passage for mention in mentions if mention.passage.kind is Kind.SENTENCE)
    orders = (p for p in places if not any("@aside-title" in file.classes(above) for above in p.ancestors()))
    orders = (
        p for p in orders if not any(one.level > 1 and says("for-maintainers", one.text) for one in p.ancestors())
    )
    return [one for one in orders if not _is_in_example_tag(one) and not _NONE.search(one.text)]


def _is_in_example_tag(passage: Passage) -> bool:
    text = passage.source.text
    return text.rfind("<example>", 0, passage.end) > text.rfind("</example>", 0, passage.start)


def check_tools(target: Target) -> Iterator[Problem]:
    frontmatter = target.frontmatter
    if not target.is_subagent or frontmatter.problem:
        return
    granted, denied = frontmatter.names("tools"), frontmatter.names("disallowedTools")

    def lacks(tool: str) -> bool:
        return tool in denied or (bool(granted) and tool not in granted and "*" not in granted)

    needs = host_table("tools-needed")
    if not {"Agent", "Task"}.isdisjoint(denied):  # two names for one tool
        denied += ["Agent", "Task"]
    spawns = set(_orders(target, "spawn"))
    wanted = [
        ("launch another agent", needs["launch"], [p for p in _orders(target, "launch") if p in spawns]),
        ("run a command", needs["shell"], _orders(target, "shell-command")),
        ("write a file", needs["write"], _orders(target, "file-write")),
    ]
    for reading in target.file.readings:
        is_order = any(a.is_order and not a.is_ban for directive in reading.directives for a in directive.actions)
        for found in _TOOL_CALL.finditer(reading.passage.text) if is_order and "@not" not in reading.classes else ():
            if (tool := found[found.lastindex or 0]) in host_table("named-tools"):
                wanted.append((f"use {tool}", [tool], [reading.passage]))
    reported = set()
    for deed, tools, passages in wanted:
        if passages and all(map(lacks, tools)) and tools[0] not in reported:
            reported.add(tools[0])
            line = frontmatter.fields["disallowedTools" if tools[0] in denied else "tools"].line
            message = f"This subagent is told to {deed}, but does not have the {tools[0]} tool."
            yield Problem(
                "tool-not-granted",
                span_of(passages[0]),
                message,
                ((target.at(line), "its tools"),),
                severity=None if deed == f"use {tools[0]}" else "warning",
            )


def check_questions(target: Target) -> Iterator[Problem]:
    is_forked = (
        target.entry.kind in ("claude-skill", "claude-command", "skill")
        and target.frontmatter.text("context") == "fork"
    )
    if not target.is_subagent and not is_forked:
        return
    if any("@subagent-mode" in reading.classes for reading in target.file.readings):
        return  # the file also serves as a main agent, and says what to do as a subagent
    if asking := _orders(target, "asks-user"):
        who = "A skill with `context: fork` runs as a subagent, which" if is_forked else "A subagent"
        related = ((target.at(target.frontmatter.fields["context"].line), "it is forked here"),) if is_forked else ()
        more = f" ({len(set(asking)) - 1} more in this file)" if len(set(asking)) > 1 else ""
        # Most runs never reach a question that has a condition.
        always = [p for p in asking if not any(d.conditions for d in target.file.readings[p.index].directives)]
        message = f"{who} cannot get an answer from the user{more}."
        yield Problem(
            "subagent-asks-user", span_of((always or asking)[0]), message, related, severity=None if always else "note"
        )
