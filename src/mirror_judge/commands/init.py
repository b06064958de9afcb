"""The subcommand that writes the settings for files in a layout of the user's own."""

import sys
from pathlib import Path

import click

from mirror_judge.answering import document
from mirror_judge.building import settings
from mirror_judge.commands import PATH
from mirror_judge.project import MirrorJudgeError


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask(question: str, meanings: list[str]) -> int | None:
    click.echo(f"\n{document.printable(question)}")
    for number, meaning in enumerate([*meanings, "Decide later, in the file"], 1):
        click.echo(f"  {number}. {document.printable(meaning)}")
    chosen: int = click.prompt("Your answer", type=click.IntRange(1, len(meanings) + 1), default=len(meanings) + 1)
    return chosen - 1 if chosen <= len(meanings) else None


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--labels", multiple=True, help="People's labels, where their columns do not show that.")
@click.option("--vars", "given", default="", metavar="YAML", help="Vars to read with and keep, such as judge_sheet.")
@click.option("--to", type=PATH, default=settings.FILE, show_default=True, help="The file to write.")
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
def init(files: tuple[str, ...], labels: tuple[str, ...], given: str, to: Path, force: bool) -> None:
    """Write the settings with which build can read your FILES."""
    from mirror_judge import profiling

    to = to.expanduser()
    if to.exists() and not force:
        raise MirrorJudgeError(f"{to} exists already. Replace it with --force, or write another file with --to.")
    found = profiling.profile(files, labels, settings.parse(given, "--vars"), ask if is_interactive() else None)
    profiling.save(found, to, force)
    document.print_text(profiling.blocks(found, to))
