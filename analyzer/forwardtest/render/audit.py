"""Fingerprints, checks against a lock, and behavioural diffs."""

from forwardtest.audit.behaviour import Comparison
from forwardtest.audit.identity import Fingerprint
from forwardtest.audit.locks import Verification
from forwardtest.render.completeness import incomplete_notice
from forwardtest.render.serializing import as_json
from forwardtest.render.templates import fill

_PREDICATE = "urn:forwardtest:instruction-set:v1"


def render_fingerprint(fingerprint: Fingerprint, output_format: str, with_reasons: bool) -> str:
    if output_format == "text":
        return fill("hash.txt.j2", fingerprint=fingerprint, with_reasons=with_reasons)
    statement = {
        "_type": "https://in-toto.io/Statement/v1",
        "subject": [{"name": member.name, "digest": {"sha256": member.sha256}} for member in fingerprint.files],
        "predicateType": _PREDICATE,
        "predicate": {
            "digest": {"sha256": fingerprint.digest},
            "ignored": [member.name for member in fingerprint.ignored],
        },
    }
    return as_json(statement if output_format == "in-toto" else fingerprint.to_dict())


def render_verification(verification: Verification) -> str:
    return fill("verify.txt.j2", incomplete=incomplete_notice(verification.unresolved), **vars(verification))


def render_comparison(comparison: Comparison, output_format: str) -> str:
    if output_format == "json":
        return as_json(comparison.to_dict())
    return fill(
        "diff.md.j2" if output_format == "markdown" else "diff.txt.j2",
        comparison=comparison,
        incomplete=incomplete_notice(comparison.unresolved),
    )
