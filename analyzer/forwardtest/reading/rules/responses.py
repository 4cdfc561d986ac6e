"""How far a response runs: past a semicolon, into the next sentences, or down a list."""

from dataclasses import replace
from itertools import islice

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.fixture import ADVERSE_STATE, Form
from forwardtest.reading.rules.directives import Directive, ParsedAction
from forwardtest.reading.rules.reading import Reading

MOST_FOLLOWING = 4  # sentences that may continue a response
MOST_GOVERNED = 14  # passages under one heading or lead-in


class Responses:
    """Finds the rest of a response in the passages that follow its condition."""

    def __init__(self, readings: list[Reading]) -> None:
        self._readings = readings
        self._own: dict[Passage, list[ParsedAction]] = {}

    def own(self, passage: Passage) -> list[ParsedAction]:
        if passage not in self._own:
            self._own[passage] = _own_actions(self._readings[passage.index].alone)
        return self._own[passage]

    def rest_of(self, directive: Directive, later: list[Directive]) -> list[ParsedAction]:
        """The actions that carry a response on. `later` holds the rest of its sentence."""
        if directive.form in (Form.UNTIL, Form.OPTIONAL):
            return []
        passage = directive.passage
        actions = []
        for other in () if directive.form is Form.LABEL else later:
            if other.form is Form.NONE and not other.is_alternative:
                actions += [action for action in other.actions if action not in directive.actions]
        if passage.kind is Kind.SENTENCE:
            actions += self._following(directive)
        if passage.children and (directive.is_open or passage.level or passage.text.rstrip("*_ ").endswith(":")):
            governed = islice((below for below in passage.descendants() if not below.level), MOST_GOVERNED)
            actions += [action for below in governed for action in self.own(below)]
        elif passage.kind is Kind.CODE and directive.is_open:
            actions += [
                a for one in self._readings[passage.index + 1 : passage.index + 2] for a in self.own(one.passage)
            ]
        return actions

    def _following(self, directive: Directive) -> list[ParsedAction]:
        first = directive.passage.index + 1
        most = 1 if directive.form in (Form.EMBEDDED, Form.TRAILING) else MOST_FOLLOWING
        needs_answer = all(action.kind == "other" or not action.is_told for action in directive.actions)
        actions: list[ParsedAction] = []
        for reading in self._readings[first : first + most]:
            sentence, is_answer = reading.passage, needs_answer and not actions
            if sentence.block != directive.passage.block:
                break
            if not is_answer and any(map(_starts_case, reading.alone)):
                if not any(action.kind == "look" for action in (*directive.stated, *actions)):
                    break
                # "Search for it. If there is none, create it again": the condition is only what the look found.
                actions += [replace(one, follows_look=True) for one in self.own(sentence) if one.kind == "retry"]
                continue
            if sentence.text.endswith("?"):
                continue
            # A statement of fact does not carry a response on, though it may answer a question.
            own = [action for action in self.own(sentence) if action.is_told or is_answer]
            if own and not is_answer and all(action.kind in ("other", "entail") for action in own):
                break  # the paragraph has gone back to its ordinary business
            actions += own
            if needs_answer and sentence.text.endswith(":"):
                actions += [action for item in sentence.children for action in self.own(item)]
        return actions


def _starts_case(directive: Directive) -> bool:
    if directive.is_alternative or directive.form is Form.LEADING:
        return True
    faults = [condition for condition in directive.conditions if condition.state == ADVERSE_STATE]
    is_fault = any(fault.subject.classes or directive.form is not Form.EMBEDDED for fault in faults)
    return is_fault and not all(action.is_ban for action in directive.actions)


def _own_actions(directives: list[Directive]) -> list[ParsedAction]:
    """Each of a passage's actions once, marked if it has a condition of its own."""
    if len(directives) == 1 and directives[0].form is Form.NONE:
        return [] if directives[0].is_foreign else list(dict.fromkeys(directives[0].stated))
    guarded: dict[ParsedAction, bool] = {}
    for directive in (directive for directive in directives if directive.stated):
        is_explicit = directive.form not in (Form.NONE, Form.LABEL, Form.EMBEDDED)
        has_condition = is_explicit or (directive.form is Form.LABEL and _starts_case(directive))
        for action in () if directive.is_foreign else directive.actions:
            guarded[action] = guarded.get(action, False) or has_condition or action.is_guarded
    return [action.guarded(is_guarded) for action, is_guarded in guarded.items()]
