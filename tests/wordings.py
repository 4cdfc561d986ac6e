from pathlib import Path

import yaml

WORDINGS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def with_wording(scenario, wording=""):
    return WORDINGS[scenario]["procedure"].replace("@@", wording)
