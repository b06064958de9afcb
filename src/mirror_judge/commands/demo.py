"""The subcommand that gives a newcomer something to try the guides on."""

from contextlib import suppress
from pathlib import Path

import click

from mirror_judge.commands import PATH


@click.command()
@click.argument("folder", type=PATH)
@click.option("--serve", is_flag=True, help="Then serve scripted models on this machine, until Ctrl-C.")
@click.option("--port", type=click.IntRange(1, 65535), default=8099, show_default=True, help="The port for --serve.")
def demo(folder: Path, serve: bool, port: int) -> None:
    """Write the simulated files that the guides use into FOLDER."""
    from mirror_judge.practice import files, models

    click.echo(f"Wrote simulated data: {', '.join(files.write(folder.expanduser()))}")
    if serve:
        with models.server(port) as server, suppress(KeyboardInterrupt):
            click.echo(f"Simulated models answer at http://127.0.0.1:{port}/v1 until you press Ctrl-C.")
            server.serve_forever()
