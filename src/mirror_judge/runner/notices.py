"""What a user should hear before a run pays for anything: above all, evidence that the judge will not see."""

from mirror_judge.answering.wording import counted
from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner import rubrics
from mirror_judge.runner.calling import say
from mirror_judge.runner.log import Row
from mirror_judge.runner.roster import CONTRACT, Roster
from mirror_judge.runner.tasks import Pairs


def before_judging(roster: Roster, counts: Row, is_first_run: bool, generates: bool) -> None:
    options, task = roster.options, roster.options.task
    if counts["textless"] and not generates:
        say(f"{counts['textless']} queued calls are left out: their pair has no response_a or response_b.")
        if is_first_run and not counts["calls"]:
            raise MirrorJudgeError("Add those columns, or map them with judge_pairs_columns.")
    entries = roster.variables["judge_roster"]
    assert isinstance(entries, list)
    is_old = any(tuple(entry[key] for key in CONTRACT) in roster.of_version_2 for entry in entries)
    for name in ("reference", "context"):
        is_placed = f"{{{name}}}" in task.template.text
        if is_placed and is_first_run and counts["calls"] and not counts[name] and not task.template.is_ours:
            if isinstance(task, Pairs) or name == "context":
                raise MirrorJudgeError(f"The template has {{{name}}}, but no case has one. Add that column, or map it.")
        elif counts[name] and not is_placed and not task.template.is_ours:
            say(f"The judge will not see the {name} that the cases have. To show it, put {{{name}}} in the template.")
        elif counts[name] and not is_placed and is_old:
            say(
                f"An earlier release began this log, when judges saw no {name}, so this one still sees none. To show "
                "it, give a new --rubric-version. That judges every case again, or with --anchors N only N old ones."
            )
    is_grounded = rubrics.read("groundedness") in [task.rubric, *task.rubric_by_criterion.values()]
    if is_grounded and is_first_run and counts["calls"] and not counts["context"] + counts["reference"]:
        raise MirrorJudgeError(
            f"The rubric groundedness needs a context, and no case has one. Map it in {task.input_var}_columns."
        )
    for endpoint in set(options.endpoints) - set(options.judges):
        say(f"{endpoint.judge_model_id} is an entailment model, and sits out: it cannot compare two responses.")


def after_stop(launch: Row) -> None:
    why = "the answer is sure" if launch["stop_reason"] == "decided" else "more would hardly change the answer"
    say(f"Stopped at {launch['reached_pairs']:,} of {counted(launch['planned_pairs'], 'pair')}, as {why}.")


def reuse(responses: Row) -> str | None:
    """A saved response says nothing of what the model answers today."""
    if not responses["reused"]:
        return None
    first, last = (f"{responses[name]:%Y-%m-%d %H:%M}" for name in ("first_reused_at", "last_reused_at"))
    share = "All" if responses["reused"] == responses["count"] else f"{responses['reused']:,} of the"
    when = f"at {first}" if first == last else f"between {first} and {last}"
    return (
        f"{share} {responses['count']:,} responses are from an earlier run, made {when} UTC. If a model or its "
        "application has changed since, get new ones by naming another --log-dir."
    )
