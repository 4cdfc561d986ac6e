"""Fuzz one parser with atheris, which CI does not install: python tests/fuzz.py NAME -max_total_time=60"""

import os
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["forwardtest"]):
    import parsers

check, start = getattr(parsers, sys.argv[1]), Path.cwd()
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    for folder in (".git", "corpus"):
        Path(folder).mkdir()
    for number, seed in enumerate(parsers.SEEDS[check]):
        Path(f"corpus/{number}").write_bytes(seed)
    Path("pieces").write_text(
        "".join('"' + "".join(f"\\x{byte:02x}" for byte in piece) + '"\n' for piece in parsers.PIECES)
    )
    atheris.Setup([sys.argv[0], "corpus", "-dict=pieces", f"-artifact_prefix={start}/", *sys.argv[2:]], check)
    atheris.Fuzz()
