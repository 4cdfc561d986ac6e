"""Skills and subagents that cannot be called by the name that is used for them."""

import re
from collections.abc import Iterator

from forwardtest.documents.model import Kind
from forwardtest.lint.findings import Problem, Span, span_of
from forwardtest.lint.target import Target
from forwardtest.sources.places import folders_above

_USER_ONLY_KEY = "disable-model-invocation"
_CALL = re.compile(
    r"(?<![\w-])(?:invoke|call|run|use|load|activate)\s+(?:the\s+)?[`*]*(?:/(?:[\w-]+:)?([\w-]+)|(?:[\w-]+:)?([\w-]+)[`*]*\s+skill)",
    re.IGNORECASE,
)


def _user_only(target: Target, name: str) -> Span | None:
    """Where the skill or command of this name is closed to the model."""
    folders = folders_above(target.entry.location, target.entry.root)
    for base in (place for folder in folders for place in (folder, folder / ".claude")):
        for location in (base / "skills" / name / "SKILL.md", base / "commands" / f"{name}.md"):
            if found := target.field_of(location, _USER_ONLY_KEY):
                return found[1] if found[0].is_true(_USER_ONLY_KEY) and not target.is_entry(location) else None
    return None


def check_invocations(target: Target) -> Iterator[Problem]:
    calls = []
    for reading in target.file.readings:
        text = reading.passage.text if "skill" in reading.classes or "/" in reading.passage.text else ""
        may_call = reading.passage.kind is Kind.SENTENCE and _CALL.search(text.replace("`", "").replace("**", ""))
        if may_call and "@left-to-user" not in reading.classes:
            orders = {
                a.text for directive in reading.directives for a in directive.actions if a.is_order and not a.is_ban
            }
            found = (call for text in sorted(orders) for call in _CALL.finditer(text))
            calls += [(call[1] or call[2], span_of(reading.passage), bool(call[2])) for call in found]
    if "skills" in target.frontmatter.fields and target.is_subagent:
        preloaded = target.at(target.frontmatter.fields["skills"].line)
        calls += [(name, preloaded, True) for name in target.frontmatter.names("skills")]
    for name, span, is_sure in calls:
        if closed := _user_only(target, name):
            message = f"The model cannot invoke `{name}`: only the user can."
            # Outside a step, "run /name" is often advice to pass on.
            in_step = any(step.passage.line <= span.line for step in target.procedure.steps[:1])
            doubt = None if is_sure or in_step else "note"
            yield Problem("uninvocable-skill", span, message, ((closed, "it is closed here"),), severity=doubt)


def check_names(target: Target) -> Iterator[Problem]:
    name, location = target.frontmatter.text("name"), target.entry.location
    if not name:
        return
    if target.is_skill:
        scope, pattern = location.parent.parent, "*/SKILL.md"
    elif target.is_subagent:
        scope, pattern = (
            next((above for above in location.parents if above.name == "agents"), location.parent),
            "**/*.md",
        )
    else:
        return
    earliest = target.directory.first_named(name, scope, pattern, target.entry.root)
    if earliest and not target.is_entry(earliest) and (first := target.field_of(earliest, "name")):
        related = ((first[1], "it is first used here"),)
        message = f"Another file in `{scope.name}/` is also named `{name}`."
        yield Problem("duplicate-name", target.at(target.frontmatter.fields["name"].line), message, related)
