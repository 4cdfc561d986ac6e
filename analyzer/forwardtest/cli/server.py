"""forwardtest server"""

from typing import Annotated

import typer

from forwardtest.sources.errors import ForwardtestError


def server(_stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True) -> None:
    """Serve an editor, over standard input and output.

    Example: forwardtest server
    """
    try:
        from forwardtest.cli.protocol import SERVER
    except ModuleNotFoundError:
        raise ForwardtestError("server: needs an extra; run pip install 'forwardtest[server]'") from None
    SERVER.start_io()
