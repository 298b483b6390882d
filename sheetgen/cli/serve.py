"""`sheetgen serve`."""

import sys
from contextlib import suppress
from io import StringIO
from typing import Any

import click

from sheetgen.api.public import render
from sheetgen.cli.sheet_options import sheet_options
from sheetgen.job.options import Options

# A browser keeps its games by address, so a fixed port is what lets it find them again.
DEFAULT_PORT = 8765


@click.command()
@sheet_options(for_browser=True)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="0.0.0.0 lets a tablet on your network open it.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, metavar="N"
)
def serve(host: str, port: int, **asked: Any) -> None:
    """Serve the browser sheet, for a tablet or a phone."""
    from sheetgen.cli.watch import Remaker
    from sheetgen.web.server import PageServer, with_mistake

    sheet = Remaker(lambda: render(Options(**asked), format="html"))
    if sheet.error:
        raise sheet.error

    def find(path: str) -> bytes | None:
        if path != "/":
            return None
        sheet.refresh()
        page, error = sheet.made, sheet.error
        return with_mistake(page, error) if page and error else page

    with PageServer(find, host, port) as server, suppress(KeyboardInterrupt):
        url, *others = server.urls()
        click.echo(f"The sheet is at {url}")
        for other in others:
            click.echo(f"        or at {other}")
        if server.on_network:
            click.echo(_qr_code(url), color=True)
        else:
            click.echo("Only this computer can open it. For a tablet, add --host 0.0.0.0.")
        click.echo("Press Ctrl-C to stop.")
        server.serve_forever()
    click.echo("\nStopped.")


def _qr_code(url: str) -> str:
    import segno

    # The compact form needs block characters; the other is made of coloured spaces.
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(drawing := StringIO(), compact=compact)
    return drawing.getvalue()
