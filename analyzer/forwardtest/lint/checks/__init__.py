"""Each check, with the rules that it can report."""

from forwardtest.lint.checks import (
    artifacts,
    contradictions,
    frontmatter,
    hygiene,
    links,
    loading,
    masked_failures,
    recovery,
    skills,
    steps,
    subagents,
)
from forwardtest.lint.target import Check

CHECKS: dict[Check, tuple[str, ...]] = {
    recovery.check: ("unsafe-recovery", "unbounded-loop", "unhandled-fault"),
    masked_failures.check: ("masked-failure",),
    contradictions.check: ("contradiction",),
    steps.check_references: ("dangling-step", "mislabelled-step"),
    steps.check_reach: ("unreachable-step",),
    artifacts.check_producers: ("unproduced-artifact",),
    artifacts.check_writers: ("competing-writers",),
    subagents.check_tools: ("tool-not-granted",),
    subagents.check_questions: ("subagent-asks-user",),
    links.check_targets: ("broken-link", "broken-anchor", "outside-root"),
    links.check_cycles: ("import-cycle",),
    skills.check_invocations: ("uninvocable-skill",),
    skills.check_names: ("duplicate-name",),
    frontmatter.check: ("invalid-frontmatter", "missing-field", "invalid-field"),
    loading.check_shadows: ("shadowed-file",),
    loading.check_sizes: ("over-size-cap",),
    hygiene.check_characters: ("hidden-text",),
    hygiene.check_secrets: ("embedded-secret",),
}
