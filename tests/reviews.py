"""A small procedure, and answers about it."""

from conftest import CHECKOUT

TEXT = "# Ship\n\n1. Run the tests.\n2. No dice? Do the usual.\n3. Run `npm publish`.\n"
STORED = ".forwardtest/reviews/SKILL.md.json"


def handler(do, **changes):
    return {"line": 4, "quote": "No dice", "actions": [{"do": do}]} | changes


def answer(*handlers):
    sites = [{"line": 3, "quote": "Run the tests"}]
    others = sorted(path.stem for path in CHECKOUT.glob("fixtures/*.yaml") if path.stem != "check-failure")
    return {
        "scenarios": [{"scenario": "check-failure", "sites": sites, "handlers": list(handlers)}],
        "no_sites": others,
    }
