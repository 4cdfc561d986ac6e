"""Who does an action, and to what. This turns the parser's actions into those of the annotations."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from forwardtest.model.annotations import Action, ActorKind, Target
from forwardtest.reading.rules.directives import ParsedAction
from forwardtest.reading.rules.jumps import find_jump, find_skipped
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.parsed import ParsedFile

_PRONOUNS = ("it", "them", "its", "their", "they", "both")
_TARGET_CLASSES = {
    Target.PERSON: "@person",
    Target.WORKER: "@a-worker",
    Target.RECORD: "@a-record",
    Target.FAULT: "@a-fault",
}
# What each kind of action is most likely to be about, where its words fit several targets.
_LIKELIEST = {
    "stop-worker": Target.WORKER,
    "look": Target.RECORD,
    "look-before-repeating": Target.RECORD,
    "fix": Target.FAULT,
}


def actor_kind(word: str, lexicon: Lexicon) -> ActorKind:
    if lexicon.is_a(word, "@launcher", "@agent-noun"):
        return ActorKind.GIVEN
    return ActorKind.ROLE if lexicon.is_a(word, "@lead-role", "@agentive") else ActorKind.UNKNOWN


def as_action(parsed: ParsedAction, file: ParsedFile) -> Action:
    kind, clause = parsed.kind, parsed.passage.text[slice(*parsed.span)]
    destination = None
    if "@goes-to" in file.classes(parsed.passage) and (jump := find_jump(clause, file.titles)):
        # In "go to Wrap up", the words of the title order nothing.
        kind, destination = kind if kind == "insist" else "jump", jump[1]
    elif kind == "skip":
        destination = find_skipped(clause, file.titles)
    target, names = _target(parsed, file)
    return Action(
        passage=parsed.passage,
        kind=kind,
        force=parsed.force,
        actor=parsed.actor,
        actor_kind=actor_kind(parsed.actor, file.lexicon) if parsed.actor else ActorKind.GIVEN,
        target=target,
        target_names=names,
        destination=destination,
        text=parsed.text,
        span=parsed.span,
        forbidden_from=parsed.deed.forbidden_span[0] if parsed.is_ban else 0,
        is_alternative=parsed.is_alternative,
        is_ban=parsed.is_ban,
        is_order=parsed.is_order,
        is_modal=parsed.is_modal,
        is_main=parsed.is_main,
        is_guarded=parsed.is_guarded,
        follows_look=parsed.follows_look,
    )


def with_pronouns_resolved(actions: Iterable[Action]) -> Iterator[Action]:
    """In "stop the server and confirm that it has exited", both actions are done to the server."""
    stopped = None  # what the clause before was done to, if that clause may have stopped something
    for _, in_clause in groupby(actions, key=lambda action: (action.passage, action.span)):
        clause = list(in_clause)
        for action in clause:
            is_pronoun = action.target is Target.UNSTATED and not set(action.text.lower().split()).isdisjoint(_PRONOUNS)
            if is_pronoun and stopped and action.kind == "stop-worker":
                action = replace(action, target=stopped.target, target_names=stopped.target_names)
            yield action
        stopped = next((one for one in clause if one.kind in ("other", "stop-worker") and one.target_names), None)


def _target(parsed: ParsedAction, file: ParsedFile) -> tuple[Target, tuple[str, ...]]:
    tagged = file.readings[parsed.passage.index].tagged
    if tagged is None or not parsed.deed.after_verb:
        return Target.UNSTATED, ()
    chart, words = tagged.chart, parsed.deed.after_verb
    start, end = words.start, words.stop
    names = tagged.names(start, end)
    if chart.any_in(start - 1, end, "@writes-down") and parsed.kind != "look":
        return Target.NOTES, names
    if parsed.kind == "stop-worker":
        if chart.any_in(start - 1, end, "@kept-separate"):
            return Target.UNSTATED, ()
        subject = next(
            (n for n in words if chart.has(n, "the") or chart.has(n, "@code") or chart.words[n].text in _PRONOUNS), end
        )
        if subject == end or chart.words[subject].text in _PRONOUNS:
            return Target.UNSTATED, ()  # "make sure that it has exited"
        end = next((n for n in range(subject + 1, end) if chart.has(n, "@preposition")), end)
        names = tagged.names(subject, end)
    fitting = [target for target, name in _TARGET_CLASSES.items() if chart.any_in(start, end, name)]
    if fitting:
        likeliest = _LIKELIEST.get(parsed.kind)
        return likeliest if likeliest and likeliest in fitting else fitting[0], names
    has_pronoun = any(chart.words[n].text in _PRONOUNS for n in range(start, end))
    is_quoted = any(chart.words[n].in_quotes for n in range(start, end))
    return Target.OTHER if names and not is_quoted and not has_pronoun else Target.UNSTATED, names
