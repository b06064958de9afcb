"""The subcommand that watches production."""

import sys
from dataclasses import replace
from datetime import UTC, date, datetime

import click

from mirror_judge import building, monitoring
from mirror_judge.answering.answers import UNCLEAR
from mirror_judge.building import settings
from mirror_judge.commands import Request, output_option, show_as, with_inputs
from mirror_judge.monitoring import Watch, summary
from mirror_judge.project import MirrorJudgeError, need


def watched(request: Request, experiment: str | None) -> Watch:
    today = datetime.now(UTC).date()
    if not settings.has_input(request.variables):
        request.build_if_needed()
        return monitoring.read(request.db, experiment, today)
    variables = request.variables | {"judge_today": str(request.variables.get("judge_today") or today)}
    with building.built(variables, request.db, request.is_verbose) as draft:
        watch = monitoring.read(draft, experiment, date.fromisoformat(str(variables["judge_today"]).strip()))
    return replace(watch, database=str(request.db))


@click.command()
@with_inputs
@output_option
@click.option("--experiment", help="Only this experiment.")
@click.option(
    "--notify",
    "urls",
    multiple=True,
    envvar="JUDGE_NOTIFY",
    metavar="URL",
    help="An address of apprise, which gets each alert as it opens and as it closes. [default: JUDGE_NOTIFY]",
)
def monitor(request: Request, output: str, experiment: str | None, urls: tuple[str, ...]) -> None:
    """Exit 1 if production has an open alert, 0 if it has none, and 2 if that cannot be told."""
    addresses = []
    if urls:
        need("apprise", "notify")
        from mirror_judge.monitoring import notify

        addresses = [notify.Address.parse(url, place) for place, url in enumerate(urls, 1)]
    try:
        watch = watched(request, experiment)
    except MirrorJudgeError:
        if addresses:
            notify.notify(addresses, request.db, None, experiment)
        raise
    is_delivered = not addresses or notify.notify(addresses, request.db, watch, experiment)
    code = watch.exit_code() or (0 if is_delivered else UNCLEAR)
    show_as(output, watch, summary.blocks, exit_code=code)
    sys.exit(code)
