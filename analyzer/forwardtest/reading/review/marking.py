"""Turn a stored review into annotations, in place of the offline readers' sites and handlers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from forwardtest.documents.model import Document, Passage
from forwardtest.documents.quotations import clause_quoted
from forwardtest.model.annotations import (
    BAN,
    REVIEW,
    Action,
    ActorKind,
    Annotations,
    Confidence,
    Destination,
    Fact,
    Force,
    Handler,
    HandlerKind,
    Site,
    Survey,
    Target,
    place_key,
)
from forwardtest.model.fixture import Fixture
from forwardtest.model.titles import number_key, title_key
from forwardtest.reading.review.answers import Citations, Refusal, check_answer
from forwardtest.reading.review.questions import definition_key
from forwardtest.reading.review.store import StoredReview
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.targets import actor_kind
from forwardtest.sources.data import load_data
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import Source, relative_name

_TARGETS = {
    "worker": Target.WORKER,
    "effect": Target.RECORD,
    "person": Target.PERSON,
    "fault": Target.FAULT,
    "other": Target.OTHER,
}
_LONGEST_ROLE = 3  # words


@dataclass
class FileReview:
    """What a review says about one file."""

    scenarios: set[str]  # those that it read for
    sites: list[Site] = field(default_factory=list)
    handlers: list[Handler] = field(default_factory=list)
    related: list[Fact] = field(default_factory=list)
    doubtful: set[str] = field(default_factory=set)  # the scenarios of which careful readers could disagree


def read_review(
    stored: StoredReview, documents: Sequence[Document], root: Path, fixtures: Sequence[Fixture]
) -> dict[Document, FileReview]:
    """It is checked again, since anyone may have edited it."""
    by_path = {relative_name(document.source.location, root): document for document in documents}
    scenarios = {
        one.id for one in fixtures if all(part.scenarios.get(one.id) == definition_key(one) for part in stored.parts)
    }
    reviews = {document.source: FileReview(scenarios) for document in documents}
    for part in stored.parts:
        citations = Citations(part.spans, by_path)
        try:
            check_answer(part.answer, list(part.scenarios), citations)
        except Refusal as refusal:
            raise ForwardtestError(f"{stored.source.path}: was not used: {refusal}") from None
        for entry in (entry for entry in part.answer["scenarios"] if entry["scenario"] in scenarios):
            _mark_scenario(entry, citations, reviews)
    return {document: reviews[document.source] for document in documents}


def _mark_scenario(entry: dict[str, Any], citations: Citations, reviews: Mapping[Source, FileReview]) -> None:
    scenario, applies = entry["scenario"], _fit(entry) >= _bar("applies") or not entry["sites"]
    offered = entry.get("handlers", ()) if applies else ()
    is_sure = _is_clear(_fit(entry)) and _is_clear(max(map(_fit, offered), default=0))
    confidence = Confidence.HIGH if is_sure else Confidence.MEDIUM
    for review in () if is_sure else reviews.values():
        review.doubtful.add(scenario)
    if not applies:
        return
    places = [citations.passage(site, site.get("file", 1)) for site in entry["sites"]]
    for site, passage in zip(entry["sites"], places, strict=True):
        is_material = site.get("material", False)
        reviews[passage.source].sites.append(
            Site(passage=passage, scenario=scenario, reader=REVIEW, confidence=confidence, is_material=is_material)
        )
    for cited in (one for one in offered if _fit(one) >= _bar("answers")):
        handler = _handler(cited, scenario, places, citations)
        is_plain = is_sure and _fit(cited) >= _bar("sure")
        reviews[handler.passage.source].handlers.append(
            replace(handler, confidence=Confidence.HIGH if is_plain else Confidence.MEDIUM)
        )
    for cited in entry.get("related", ()):
        passage = citations.passage(cited, cited.get("file", 1))
        clause = clause_quoted(passage, cited["quote"])
        reviews[passage.source].related.append(
            Fact(passage=passage, reader=REVIEW, kind=cited["is"], text=clause, names=(scenario,))
        )


def _fit(cited: dict[str, Any]) -> int:
    return int(cited.get("fit", 100))


def _bar(name: str) -> int:
    return int(load_data("rules/review.yaml")["fit"][name])


def _is_clear(fit: int) -> bool:
    """Whether careful readers would agree, one way or the other."""
    return not _bar("doubtful") <= fit < _bar("sure")


def _handler(cited: dict[str, Any], scenario: str, sites: list[Passage], citations: Citations) -> Handler:
    vocabulary = load_data("rules/review.yaml")
    names = list(vocabulary["actions"])
    harmful = names[names.index(vocabulary["first-harmful"]) :]
    actions = [
        _action(one, citations.action_passage(one, cited), position) for position, one in enumerate(cited["actions"])
    ]
    harm = next(
        (
            action
            for action, one in zip(actions, cited["actions"], strict=True)
            if one["do"] in harmful and not action.is_ban
        ),
        None,
    )
    is_safeguard = cited.get("kind") == "safeguard" and not harm
    return Handler(
        passage=citations.passage(cited, cited.get("file", 1)),
        reader=REVIEW,
        scenario=scenario,
        actions=tuple(actions),
        kind=HandlerKind.SAFEGUARD if is_safeguard else HandlerKind.RESPONSE,
        covers=frozenset(place_key(sites[number - 1]) for number in cited.get("covers", ())),
        suspected=harm and replace(harm, kind=vocabulary["fallback"]),
        is_confirmed=True,
        is_general=cited.get("kind") == "catch-all",
    )


def _action(cited: dict[str, Any], passage: Passage, position: int) -> Action:
    is_ban, role = (
        cited.get("force") == "must not",
        " ".join(cited.get("role", "").lower().split()).removeprefix("the "),
    )
    number = re.fullmatch(
        r"(?:(step|phase|stage)\s+)?(\d[\w.]*|next|previous|first|last)", step := cited.get("step", "").lower()
    )
    destination = Destination(number_key(number[2]), number[1] or "") if number else Destination(title=title_key(step))
    # A role is printed in reports, so it must be the text's word and not the model's.
    is_in_text = role and len(role.split()) <= _LONGEST_ROLE and role in passage.source.text.lower()
    return Action(
        passage=passage,
        reader=REVIEW,
        kind=load_data("rules/review.yaml")["actions"][cited["do"]].get("move", cited["do"]),
        force=Force.MUST_NOT if is_ban else Force.MUST,
        actor=role if is_in_text else None,
        target=_TARGETS.get(cited.get("on", ""), Target.UNSTATED),
        destination=destination if step else None,
        text=cited["do"].replace("-", " "),
        span=(position, len(passage.text)),  # each action is a clause of its own, and a report quotes the whole passage
        is_alternative=cited.get("force") == "or",
        is_ban=is_ban,
    )


def with_review(file: ParsedFile, annotations: Annotations, review: FileReview) -> Annotations:
    reader = HandlerReader(file)
    sites = [*(one for one in annotations.sites if one.scenario not in review.scenarios), *review.sites]
    handlers = [one for one in annotations.handlers if one.scenario not in review.scenarios]
    for handler in review.handlers:
        actions = tuple(replace(one, actor_kind=_actor_kind(one, file)) for one in handler.actions)
        actions += tuple(_bans_beside(handler, review, reader))
        limits = frozenset[str]().union(
            *(reader.whole_passage("", one, handler.kind).limits for one in handler.passages)
        )
        handlers.append(replace(handler, actions=actions, limits=limits))
    surveys = (
        Survey(one, REVIEW, Confidence.MEDIUM if one in review.doubtful else Confidence.HIGH)
        for one in sorted(review.scenarios)
    )
    return replace(
        annotations,
        sites=tuple(sorted(sites, key=lambda one: one.passage.index)),
        handlers=tuple(sorted(handlers, key=lambda one: one.passage.index)),
        facts=tuple(sorted([*annotations.facts, *review.related], key=lambda one: one.passage.index)),
        surveys=(*annotations.surveys, *surveys),
        is_english=True,  # a model reads other languages too
    )


def _bans_beside(handler: Handler, review: FileReview, reader: HandlerReader) -> Iterator[Action]:
    """A ban in a response's own paragraph is part of it, even if the model lists it apart."""
    blocks = {passage.block for passage in handler.passages}
    for fact in (one for one in review.related if one.kind == BAN and handler.scenario in one.names):
        if fact.passage.block in blocks and fact.passage not in handler.passages:
            actions = reader.whole_passage("", fact.passage, handler.kind).actions
            yield from (one for one in actions if one.force is Force.MUST_NOT and one.passage is fact.passage)


def _actor_kind(action: Action, file: ParsedFile) -> ActorKind:
    kind = actor_kind(action.actor.split()[-1], file.lexicon) if action.actor else ActorKind.GIVEN
    return ActorKind.ROLE if kind is ActorKind.UNKNOWN else kind
