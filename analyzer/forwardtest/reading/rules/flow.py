"""What the normal path is told: where to go, when to stop, and the orders that may mend what a fault has left."""

from collections.abc import Iterator
from dataclasses import replace

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import ALWAYS, Action, Confidence, Force, Guard, Step, Transfer, When, holding
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.directives import ParsedAction
from forwardtest.reading.rules.guards import guard_at, guard_in_paragraph
from forwardtest.reading.rules.jumps import find_jump
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.targets import as_action, with_pronouns_resolved
from forwardtest.sources.data import load_data


def read_orders(file: ParsedFile) -> Iterator[Action]:
    kinds = load_data("rules/markup.yaml")["orders"]
    for position in sorted(file.index.holding(f"@{kind}" for kind in kinds)):
        passage = file.readings[position].passage
        stated = _stated(file, passage) if passage.kind is not Kind.FIELD and not passage.level else []
        if any(one.kind in kinds for one in stated):
            for action in with_pronouns_resolved(as_action(one, file) for one in stated):
                if action.kind in kinds and (action.is_main or action.kind != "fix"):
                    yield replace(action, guard=guard_at(file, passage, action.span[0]))


def read_transfers(file: ParsedFile, steps: tuple[Step, ...]) -> Iterator[Transfer]:
    for position in sorted(file.index.holding(["@goes-to", "@ends-run"])):
        passage = file.readings[position].passage
        if passage.kind is Kind.FIELD or passage.level:
            continue
        for action in {action.span: action for action in _stated(file, passage)}.values():
            jump = find_jump(passage.text[slice(*action.span)], file.titles)
            if jump or _ends_run(file, action):
                guard, step = guard_in_paragraph(file, passage, action.span[0]), holding(steps, passage)
                if guard == ALWAYS and (
                    action.force is Force.MAY or action.is_alternative or not _closes(file, step, passage)
                ):
                    guard = Guard(When.OTHER)
                is_certain = guard != ALWAYS or (step is not None and _is_plain(file, step))
                yield Transfer(
                    passage=passage,
                    confidence=Confidence.HIGH if is_certain else Confidence.MEDIUM,
                    destination=jump[1] if jump else None,
                    guard=guard,
                )


def _stated(file: ParsedFile, passage: Passage) -> list[ParsedAction]:
    """What a passage tells the run to do, once each and in order."""
    directives = (one for one in file.readings[passage.index].alone if not one.is_foreign)
    actions = dict.fromkeys(action for directive in directives for action in directive.stated)
    return [action for action in actions if action.is_told and not action.is_ban]


def _ends_run(file: ParsedFile, action: ParsedAction) -> bool:
    """Whether it is a stop, and not a pause for the user."""
    tagged = file.readings[action.passage.index].tagged
    if action.kind != "stop" or not action.is_main or tagged is None or action.passage.kind is Kind.CODE:
        return False
    beside = file.readings[action.passage.index : action.passage.index + 2]
    is_pause = any("@waits-on" in one.classes for one in beside if one.passage.block == action.passage.block)
    return tagged.chart.has(action.deed.after_verb.start - 1, "@ends-run") and not is_pause


def _closes(file: ParsedFile, step: Step | None, passage: Passage) -> bool:
    """Whether no later paragraph of its step gives an order. If one does, the author cannot mean "always"."""
    if not step:
        return True
    later = (file.readings[index] for index in range(passage.index + 1, step.last_index + 1))
    return not any(
        one.passage.block != passage.block and _stated(file, one.passage) for one in later if "@order" in one.classes
    )


def _is_plain(file: ParsedFile, step: Step) -> bool:
    """Whether nothing in the step is conditional, and it closes with words that surely leave."""
    readings = file.readings[step.passage.index : step.last_index + 1]
    if "@certain-exit" not in readings[-1].classes and not find_jump(readings[-1].passage.text, file.titles):
        return False
    if any(not reading.classes.isdisjoint(("@qualifier", "@pause")) for reading in readings):
        return False
    return all(one.form in (Form.NONE, Form.HEADING) for reading in readings for one in reading.directives)
