"""The subcommand that clusters a judge's mistakes."""

import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import click

from mirror_judge import building, database
from mirror_judge.answering import document, wording
from mirror_judge.commands import PATH, Request, embedding_option, with_inputs
from mirror_judge.database import Row
from mirror_judge.project import MirrorJudgeError, Vars, need


def cluster_table(rows: list[Row], to: Path) -> list[document.Block]:
    sizes = Counter((row["kind"], row["topic"], row["fix"]) for row in rows if row["membership"] >= 0.5)
    found = [
        {"kind": kind, "topic": topic, "fix": fix, "size": size} for (kind, topic, fix), size in sizes.most_common()
    ]
    columns: wording.Columns = {
        "Of": lambda row: f"{row['kind']}s",
        "Cluster": lambda row: row["topic"],
        "Cases": lambda row: row["size"],
        "For the rubric": lambda row: row["fix"],
    }
    heading = document.Paragraph(f"{wording.counted(len(found), 'cluster')} in {to}", "heading")
    table = wording.table(sorted(found, key=lambda row: str(row["kind"])), columns, str(to))
    return [heading, *table]


@click.command()
@with_inputs
@click.option("--to", required=True, type=PATH, help="The CSV file to write, for --topics.")
@click.option("--judge", help="A model that names the clusters, and writes a fix for each.")
@click.option("--of", "of_judge", help="Only the disagreements of this judge.")
@embedding_option
def explain(request: Request, to: Path, judge: str | None, of_judge: str | None, embedding_model: str) -> None:
    """Cluster the labelled cases, to show where a judge errs."""
    need("sklearn", "explain")
    from mirror_judge import explain as explanation
    from mirror_judge.explain import embedding

    if to.suffix.lower() != ".csv":
        raise MirrorJudgeError("The topics are CSV. Give --to a name such as topics.csv.")
    writer = None
    if judge:
        need("openai", "runner")
        from mirror_judge.runner.options import endpoints

        writer = endpoints(request.variables, judge, "max_completion_tokens")[0]
        writer.key()
    variables = {name: value for name, value in request.variables.items() if not name.startswith("judge_topics")}
    builds = replace(request, variables=variables).names_inputs()
    with tempfile.TemporaryDirectory() as folder:
        source = request.db
        if builds:
            source = Path(folder) / request.db.name
            building.build(variables | {"judge_keep_text": True}, source, request.is_verbose)
        rows = explanation.write(source, to.expanduser(), embedding.Embedder(embedding_model), writer, of_judge)
    if not rows:
        click.echo("No cluster stands out, so no file was written. A cluster takes five like cases: label more.")
        return
    ending = f"Add --topics {to} to each build, and the audit page shows them."
    if builds:
        kept: Vars = {"judge_keep_text": True} if database.has_users_texts(request.db) else {}
        building.build(kept | variables | {"judge_topics": [str(to.expanduser())]}, request.db, request.is_verbose)
        ending = f"The audit page shows them now. Add --topics {to} to later builds."
    document.print_text([*cluster_table(rows, to), document.Paragraph(ending)])
