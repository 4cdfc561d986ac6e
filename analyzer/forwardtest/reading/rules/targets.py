"""Who does an action, and to what. This turns the parser's actions into those of the annotations."""

from forwardtest.model.annotations import Action, ActorKind
from forwardtest.reading.rules.directives import ParsedAction
from forwardtest.reading.rules.lexicon import Lexicon


def actor_kind(word: str, lexicon: Lexicon) -> ActorKind:
    if lexicon.is_a(word, "@launcher", "@agent-noun"):
        return ActorKind.GIVEN
    return ActorKind.ROLE if lexicon.is_a(word, "@lead-role", "@agentive") else ActorKind.UNKNOWN


def as_action(parsed: ParsedAction, lexicon: Lexicon) -> Action:
    return Action(
        passage=parsed.passage,
        kind=parsed.kind,
        force=parsed.force,
        actor=parsed.actor,
        actor_kind=actor_kind(parsed.actor, lexicon) if parsed.actor else ActorKind.GIVEN,
        jump=parsed.jump,
        text=parsed.text,
        span=parsed.span,
        forbidden_from=parsed.deed.forbidden_span[0] if parsed.is_ban else 0,
        is_alternative=parsed.is_alternative,
        is_ban=parsed.is_ban,
        is_order=parsed.is_order,
        is_modal=parsed.is_modal,
        is_main=parsed.is_main,
        is_guarded=parsed.is_guarded,
    )
