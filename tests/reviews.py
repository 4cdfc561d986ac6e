"""A small procedure, and answers about it."""

from conftest import CHECKOUT

TEXT = "# Ship\n\n1. Run the tests.\n2. No dice? Do the usual.\n3. Run `npm publish`.\n"
STORED = ".forwardtest/reviews/SKILL.md.json"
UNSAID = {"file": 1, "line": 0, "fit": 95, "material": False, "on": "other"}


def handler(do, **changes):
    return {"line": 4, "quote": "No dice", "actions": [{"do": do}]} | changes


def answer(*handlers):
    sites = [{"line": 3, "quote": "Run the tests"}]
    others = sorted(path.stem for path in CHECKOUT.glob("fixtures/*.yaml") if path.stem != "check-failure")
    return {
        "scenarios": [{"scenario": "check-failure", "sites": sites, "handlers": list(handlers)}],
        "no_sites": others,
    }


def with_every_key(value, schema):
    """As a host with structured output writes it."""
    if schema["type"] == "array":
        return [with_every_key(item, schema["items"]) for item in value or ()]
    if schema["type"] == "object":
        return {
            key: with_every_key(value.get(key, UNSAID.get(key)), part) for key, part in schema["properties"].items()
        }
    return value if value is not None else schema.get("enum", [""])[0]
