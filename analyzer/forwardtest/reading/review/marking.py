"""Turn a stored review into annotations, in place of the offline readers' sites and handlers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from forwardtest.documents.model import Document, Passage
from forwardtest.model.annotations import (
    REVIEW,
    Action,
    ActorKind,
    Annotations,
    Confidence,
    Destination,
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
from forwardtest.sources.files import relative_name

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
            fit, limits = (
                entry.get("fit", 100),
                {name: int(at) for name, at in load_data("rules/review.yaml")["fit"].items()},
            )
            confidence = Confidence.HIGH if fit >= limits["sure"] or fit < limits["doubtful"] else Confidence.MEDIUM
            for review in reviews.values() if confidence is not Confidence.HIGH else ():
                review.doubtful.add(entry["scenario"])
            if entry["sites"] and fit < limits["applies"]:
                continue
            places = [citations.passage(site, site.get("file", 1)) for site in entry["sites"]]
            for site, passage in zip(entry["sites"], places, strict=True):
                mark = Site(
                    passage=passage,
                    scenario=entry["scenario"],
                    reader=REVIEW,
                    confidence=confidence,
                    is_material=site.get("material", False),
                )
                reviews[passage.source].sites.append(mark)
            for cited in entry.get("handlers", ()):
                handler = _handler(cited, entry["scenario"], places, citations)
                reviews[handler.passage.source].handlers.append(replace(handler, confidence=confidence))
    return {document: reviews[document.source] for document in documents}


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
        surveys=(*annotations.surveys, *surveys),
        is_english=True,  # a model reads other languages too
    )


def _actor_kind(action: Action, file: ParsedFile) -> ActorKind:
    kind = actor_kind(action.actor.split()[-1], file.lexicon) if action.actor else ActorKind.GIVEN
    return ActorKind.ROLE if kind is ActorKind.UNKNOWN else kind
