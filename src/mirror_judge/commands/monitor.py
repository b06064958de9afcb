"""The subcommand that watches production."""

import functools
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

import click

from mirror_judge import building, monitoring
from mirror_judge.answering.answers import UNCLEAR
from mirror_judge.commands import Request, output_option, show_as, with_inputs
from mirror_judge.monitoring import Watch, summary
from mirror_judge.project import need


def watched(request: Request, experiment: str | None) -> Watch:
    today = datetime.now(UTC).date()
    if not request.names_inputs():
        request.build_if_needed()
        return monitoring.read(request.db, experiment, today)
    variables = request.variables | {"judge_today": str(request.variables.get("judge_today") or today)}
    with building.built(variables, request.db, request.is_verbose) as draft:
        watch = monitoring.read(draft, experiment, date.fromisoformat(str(variables["judge_today"]).strip()))
    return replace(watch, database=str(request.db))


def notifying(command: Callable[..., None]) -> Callable[..., None]:
    """Hands on a function that sends a watch. It lies outside with_inputs, as broken settings must be told too."""

    @functools.wraps(command)
    def wrapped(urls: tuple[str, ...], **given: Any) -> None:
        if not urls:
            return command(tell=lambda watch: True, **given)
        need("apprise", "notify")
        from mirror_judge.monitoring import notify, recipients

        everyone = [one for place, url in enumerate(urls, 1) for one in recipients.parse(url, place)]
        tell = functools.partial(notify.notify, everyone, given["db"].expanduser(), experiment=given["experiment"])
        try:
            command(tell=tell, **given)
        except Exception:
            tell(None)
            raise

    return wrapped


@click.command()
@notifying
@with_inputs
@output_option
@click.option("--experiment", help="Only this experiment.")
@click.option(
    "--notify",
    "urls",
    multiple=True,
    envvar="JUDGE_NOTIFY",
    metavar="URL",
    help="Where to send alerts, such as slack://... Any URL that the Apprise library knows. [default: JUDGE_NOTIFY]",
)
def monitor(request: Request, output: str, experiment: str | None, tell: Callable[[Watch], bool]) -> None:
    """Look for a drop in live traffic. Exit 0 with no open alert, 1 with one, and 2 if unclear or not sent."""
    watch = watched(request, experiment)
    code = watch.exit_code() if tell(watch) else UNCLEAR
    show_as(output, watch, summary.blocks, exit_code=code)
    sys.exit(code)
