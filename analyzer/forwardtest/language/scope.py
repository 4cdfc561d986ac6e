"""Read each passage among its neighbours: headings, lead-ins, "otherwise" and the sentences that follow."""

import re
from dataclasses import replace

from forwardtest.documents.markdown import CELL_BREAK
from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.language.conditions import ADVERSE_STATE, UNKNOWN_STATE, TaggedPassage, read_conditions
from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import Action, Condition, Directive, Force, Reading
from forwardtest.language.reader import names_fault, read_passage
from forwardtest.language.words import split_words
from forwardtest.sources.data import load_data

_MOST_FOLLOWING = 4  # sentences that may continue a response
_MOST_GOVERNED = 14  # passages under one heading or lead-in
_LONGEST_PSEUDOCODE = 10  # lines
_DEFINITION = re.compile(r"\s*(?:import|from|def|class|async|with|function|export|describe|it)\b")
_SAMPLE_CODE = "sample code"
_LONGEST_TITLE = 12  # words


def read_document(document: Document, lexicon: Lexicon) -> list[Reading]:
    """One reading for each passage, in the same order."""
    readings: list[Reading] = []
    for passage in document.passages:
        reason = _why_ignored(passage, readings)
        if reason == _SAMPLE_CODE and _is_pseudocode(passage):
            reason = None
        readings.append(Reading(passage, ignored_as=reason) if reason else read_passage(passage, lexicon))
    _Scoper(readings, lexicon).resolve()
    return readings


def _why_ignored(passage: Passage, readings: list[Reading]) -> str | None:
    markup = load_data("rules/markup.yaml")
    if passage.kind is Kind.COMMENT:
        return "a comment"
    if passage.kind is Kind.FIELD and passage.text.partition(":")[0] not in markup["fields"]:
        return "frontmatter"
    parent = readings[passage.parent.index] if passage.parent else None
    if parent and parent.ignored_as:
        return parent.ignored_as
    if parent and "sample" in parent.classes and parent.passage.level != 1:
        return "an example"
    if parent and passage.kind is Kind.CODE and "output-sample" in parent.classes and parent.passage.kind is not Kind.CODE:
        return None if passage.language in markup["shell-languages"] else "sample output"
    if passage.kind is Kind.CODE and passage.language not in markup["instruction-languages"]:
        return _SAMPLE_CODE
    return None


def _is_pseudocode(line: Passage) -> bool:
    if line.language not in load_data("rules/markup.yaml")["pseudocode-languages"]:
        return False
    return len(line.fence) <= _LONGEST_PSEUDOCODE and not any(map(_DEFINITION.match, line.fence))


class _Scoper:
    def __init__(self, readings: list[Reading], lexicon: Lexicon) -> None:
        self.readings, self.lexicon = readings, lexicon
        # Each passage's own actions, before any response takes in its neighbours'.
        self.own = [_own_actions(reading) for reading in readings]
        self.has_condition = [any(map(_starts_case, reading.directives)) for reading in readings]

    def resolve(self) -> None:
        last_guarded: Directive | None = None
        for reading in self.readings:
            self._read_title(reading)
            for directive in list(reading.directives):
                if directive.is_alternative and last_guarded and self._are_near(last_guarded, directive):
                    opposites = [replace(c, form=Form.OTHERWISE) for c in last_guarded.opposites]
                    directive.conditions = directive.conditions + opposites
                    directive.form = Form.OTHERWISE
                elif directive.form in (Form.LEADING, Form.TRAILING) or (directive.opposites and not _same_sentence(last_guarded, directive)):
                    last_guarded = directive
                if directive.form in (Form.TRAILING, Form.UNLESS) and directive.opposites and directive.actions:
                    optional = [replace(c, form=Form.OPTIONAL) for c in directive.opposites]
                    skip = replace(directive.actions[0], kind="hold", force=Force.MUST)
                    reading.directives.append(Directive(reading.passage, optional, [skip], Form.OPTIONAL))
                if directive.conditions:
                    directive.conditions = [self._with_context(condition) for condition in directive.conditions]
                    directive.actions = directive.actions + self._rest_of_response(reading, directive)
            if "lists-cases" in reading.classes or _ends_in_open_guard(reading):
                self._read_cases(reading)

    @staticmethod
    def _are_near(guarded: Directive, alternative: Directive) -> bool:
        first, second = guarded.passage, alternative.passage
        return second.index - first.index <= 3 or (first.parent is second.parent and second.index - first.index <= 12)

    def _as_conditions(self, passage: Passage, form: Form) -> list[Condition]:
        words = split_words(passage.text[:1000])
        tagged = TaggedPassage(passage, self.lexicon.tag(words), self.lexicon)
        return read_conditions(tagged, 0, len(words), form)[0]

    def _read_title(self, reading: Reading) -> None:
        """A heading or a short line may be a condition with no "if": "### Can't reach the tracker"."""
        passage = reading.passage
        if reading.ignored_as or passage.level == 1 or len(passage.text.split()) > _LONGEST_TITLE:
            return
        is_title = passage.kind is Kind.HEADING or passage.children or passage.text.endswith(("**", "__")) or _is_question(passage)
        is_plain = len(reading.directives) == 1 and reading.directives[0].form is Form.NONE
        is_step = "numbered-step" in reading.classes or (is_plain and any(a.is_order for a in reading.directives[0].actions))
        if is_title and (is_plain or _is_question(passage)) and passage.kind is not Kind.HEADER and (not is_step or "elliptical-title" in reading.classes):
            conditions = self._as_conditions(passage, Form.HEADING)
            reading.directives.append(Directive(passage, conditions, [], Form.HEADING, is_open=True))

    def _read_cases(self, lead_in: Reading) -> None:
        """ "Stop and ask if:" over a list makes each item a condition."""
        actions = [replace(a, is_guarded=False) for a in self.own[lead_in.passage.index] if a.kind != "other"]
        begun = [c for d in lead_in.directives if d.form is Form.TRAILING for c in d.conditions][-1:]
        if not actions:
            words = split_words(lead_in.passage.text)
            found = self.lexicon.tag(words).find(self.lexicon.groups["actions"], 0, len(words))
            actions = [Action(match.name[1:], Force.MUST, None, lead_in.passage, lead_in.passage.text) for match in found]
        for child in lead_in.passage.children:
            reading = self.readings[child.index]
            if actions and not reading.ignored_as and child.kind is Kind.SENTENCE:
                conditions = [
                    replace(c, subjects=c.subjects.union(*(b.subjects for b in begun)), names=c.names.union(*(b.names for b in begun)))
                    for c in self._as_conditions(child, Form.LISTED)
                ]
                reading.directives.append(Directive(child, conditions, list(actions), Form.LISTED))

    def _with_context(self, condition: Condition) -> Condition:
        """A table's header says what its rows leave out."""
        parent = condition.passage.parent
        if not parent or parent.kind is not Kind.HEADER:
            return condition
        words = split_words(parent.text.partition(CELL_BREAK)[0][:300])
        header = TaggedPassage(parent, self.lexicon.tag(words), self.lexicon)
        subjects = {subject.name[1:] for subject in header.find("subjects", 0, len(words))}
        if not condition.is_bare:
            subjects &= {"worker", "delegation"}
        state = condition.state
        if state == UNKNOWN_STATE and header.chart.has(0, "@exit-status") and condition.text.strip("0").isdigit():
            state = "failed"
        elif state == UNKNOWN_STATE:  # "Round | 4", "Left over from last time | Only segments"
            titled = [match.name[1:] for match in header.find("states", 0, len(words))]
            is_count = header.chart.has(0, "@try-unit") and condition.text[:1].isdigit()
            state = "exhausted" if is_count else next((name for name in titled if name in ("interrupted", "existing")), state)
        names = condition.names | set(header.names(0, len(words)))
        return replace(condition, state=state, subjects=condition.subjects | subjects, names=names)

    def _rest_of_response(self, reading: Reading, directive: Directive) -> list[Action]:
        if directive.form in (Form.UNTIL, Form.OPTIONAL):
            return []
        passage = reading.passage
        later = reading.directives[reading.directives.index(directive) + 1 :]
        actions: list[Action] = []
        for other in later:  # after a semicolon
            if other.form is Form.NONE and not other.is_alternative and directive.form is not Form.LABEL:
                actions += [action for action in other.actions if action not in directive.actions]
        if passage.kind is Kind.SENTENCE:
            most = 1 if directive.form in (Form.EMBEDDED, Form.TRAILING) else _MOST_FOLLOWING
            actions += self._following(passage, most, is_answer=all(a.kind == "other" or not (a.is_order or a.is_modal) for a in directive.actions))
        if passage.children and (directive.is_open or passage.text.rstrip("*_ ").endswith(":")):
            governed = [child for child in passage.descendants() if not child.level][:_MOST_GOVERNED]
            actions += [action for child in governed for action in self.own[child.index]]
        if passage.kind is Kind.CODE and directive.is_open and not passage.children:
            actions += [action for own in self.own[passage.index + 1 : passage.index + 2] for action in own]
        return actions

    def _following(self, passage: Passage, most: int, is_answer: bool) -> list[Action]:
        actions: list[Action] = []
        for index in range(passage.index + 1, min(len(self.readings), passage.index + 1 + most)):
            following = self.readings[index].passage
            if following.block != passage.block or (self.has_condition[index] and (actions or not is_answer)):
                break
            if following.text.endswith("?"):
                continue
            # A statement of fact does not go on with a response, though it may answer a question.
            own = [action for action in self.own[index] if action.is_order or action.is_modal or (is_answer and not actions)]
            if own and all(action.kind in ("other", "entail") for action in own) and (actions or not is_answer):
                break  # the paragraph has gone back to its ordinary business
            actions += own
            if following.text.endswith(":") and is_answer:
                actions += [action for child in following.children for action in self.own[child.index]]
        return actions


def _is_question(passage: Passage) -> bool:
    return passage.text.lstrip("*").startswith("Q:")


def _ends_in_open_guard(reading: Reading) -> bool:
    """ "Stop if a worker:" leaves the rest of its condition to a list."""
    trailing = [d for d in reading.directives if d.form is Form.TRAILING]
    is_open = bool(trailing and trailing[-1].conditions) and all(c.state in (UNKNOWN_STATE, "needed") for c in trailing[-1].conditions)
    return is_open and reading.passage.text.rstrip("*_").endswith(":")


def _same_sentence(guarded: Directive | None, directive: Directive) -> bool:
    return guarded is not None and guarded.passage is directive.passage and guarded.form is not Form.NONE


def _starts_case(directive: Directive) -> bool:
    if directive.is_alternative or directive.form is Form.LEADING:
        return True
    is_fault = names_fault(directive)
    if directive.form is Form.EMBEDDED:  # only a sentence that opens with it, or whose verb acts on it
        is_fault = any(c.state == ADVERSE_STATE and c.subjects for c in directive.conditions)
    return is_fault and directive.form is not Form.OPTIONAL and not _only_forbids(directive)


def _only_forbids(directive: Directive) -> bool:
    return all(action.is_ban for action in directive.actions)


def _own_actions(reading: Reading) -> list[Action]:
    actions: dict[Action, bool] = {}
    for directive in reading.directives:
        is_explicit = directive.form not in (Form.NONE, Form.LABEL, Form.EMBEDDED)
        is_guarded = is_explicit or (directive.form is Form.LABEL and _starts_case(directive))
        for action in () if directive.is_foreign else directive.actions:
            actions[action] = actions.get(action, False) or is_guarded or action.is_guarded
    return [replace(action, is_guarded=is_guarded) for action, is_guarded in actions.items()]
