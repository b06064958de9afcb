"""The launches, as a person reads them: a headline, its reason and one next step."""

from collections import defaultdict

from mirror_judge.answering import changes
from mirror_judge.answering.answers import Answers
from mirror_judge.answering.criteria import criteria
from mirror_judge.answering.document import Block, Paragraph
from mirror_judge.answering.wording import (
    VERDICTS,
    Columns,
    estimate,
    judge_name,
    labelling,
    listed,
    named,
    paragraph,
    question,
    sentences,
    table,
)
from mirror_judge.database import Row

MOST_IN_FULL = 6
TIES = "A tie counts as half a win."


def headline(launch: Row) -> str:
    return f"{question(launch)}: {launch['headline']}" if question(launch) else str(launch["headline"])


def unsaid(text: str | None, *said: str | None) -> str:
    """A finding may also be the reason or an objection, and is said once."""
    before = " ".join(filter(None, said))
    return " ".join(one for one in sentences(text) if one not in before)


def step(launch: Row) -> str | None:
    return None if launch["is_ready_to_ship"] or not launch["next_step"] else f"Next: {launch['next_step']}"


def slot(launch: Row) -> tuple[str, str]:
    """The place that its candidate would take. With no incumbent, each has its own."""
    return launch["experiment_id"], launch["incumbent_model"] or launch["launch_id"]


def short_name(launch: Row, among: list[Row]) -> str:
    """As little as tells it from the others."""
    same = [row for row in among if row["experiment_id"] == launch["experiment_id"]]
    words = [launch["candidate_model"]] * (len(same) > 1)
    words += [f"against {launch['incumbent_model']}"] * (len({row["incumbent_model"] for row in same} - {None}) > 1)
    words += [("in " if words else "") + launch["experiment_id"]] * (len(same) < len(among))
    return " ".join(words)


def caveats(launches: list[Row], among: list[Row], answers: Answers, *said: str | None) -> list[Block]:
    """Each once, with the launches that it is about."""
    owners = defaultdict(list)
    for launch in launches:
        for line in (launch["caveats"] or "").splitlines():
            owners[unsaid(line, *said)].append(short_name(launch, among))
    lines = [f"{listed(names)}: {line}" if among[1:] else line for line, names in owners.items() if line]
    # A launch in full says this beside its win rate.
    has_ties = any(row["tie_rate"] for launch in among for row in answers.parts(launch)[0])
    lines = [TIES] * (has_ties and len(among) > 1) + lines
    if not lines:
        return []
    labelled = {row["experiment_id"] for row in answers.agreement}
    # With no label at all, the gate's one caveat is that no person has checked the judge.
    is_unchecked = any(
        gate["gate"] == "people" and gate["caveat"] and gate["caveat"] in (launch["caveats"] or "")
        for launch in launches
        if launch["experiment_id"] not in labelled
        for part in sum(answers.parts(launch), [])
        for gate in part["gates"]
    )
    hint = labelling(answers.database, answers.has_texts, answers.do_trials_differ) * (
        is_unchecked and not answers.is_demo
    )
    return [Paragraph("Keep in mind:"), *(Paragraph(line, "item") for line in lines), *hint]


def in_full(launch: Row, answers: Answers) -> list[Block]:
    decisions, comparisons = answers.parts(launch)
    has_table = len(decisions + comparisons) > 1
    figures = decisions[0]["figures"] if decisions and not has_table else None
    # The table of criteria shows a plain loss of scores better than a sentence does.
    is_in_table = has_table and not decisions and launch["verdict"] == "do_not_ship" and not launch["waived_gates"]
    is_in_table = is_in_table and launch["blocking_gates"] == "regression"
    reason = "" if is_in_table else unsaid(launch["reason"], launch["findings"], figures)
    objections = "" if is_in_table else unsaid(launch["objections"], launch["findings"], figures, reason)
    blocks: list[Block] = [Paragraph(headline(launch), "heading")]
    blocks += paragraph(launch["findings"] and f"Look first: {launch['findings']}") + paragraph(reason)
    blocks += criteria(launch, answers) if has_table else paragraph(figures)
    blocks += paragraph(objections and f"Also: {objections}")
    blocks += changes.blocks(launch, answers) + paragraph(launch["costs"]) + paragraph(step(launch))
    return blocks + caveats([launch], [launch], answers, launch["findings"], figures, reason)


def judged_by(launch: Row, answers: Answers) -> str:
    """Which judge gave the figure, where several saw the two models."""
    decisions = answers.parts(launch)[0]
    if len({row["contract_id"] for row in decisions}) != 1 or (first := decisions[0])["contract_count"] < 2:
        return ""
    if first["contract_id"] == "ensemble":
        return " Judged by several judges together."
    name = judge_name(first, [first]) if first["rubric_count"] > 1 else named(first["judge_model_id"], "")
    return f" Judged by {name}." * bool(name)


def gates(launch: Row, answers: Answers, name: str, status: str) -> list[Row]:
    parts = sum(answers.parts(launch), [])
    return [gate for part in parts for gate in part["gates"] if (gate["gate"], gate["status"]) == (name, status)]


def in_brief(launches: list[Row], answers: Answers) -> list[Block]:
    blocks: list[Block] = []
    taken: dict[tuple[str, str], str] = {}
    steps: dict[str | None, str] = {}
    for launch in launches:
        # Once a candidate may take the place, the others need no step.
        is_taken = slot(launch) in taken
        if own := None if is_taken else step(launch):
            first = steps.setdefault(own, name := short_name(launch, launches))
            own = own if first == name else f"Next: as for {first}."
        # A headline that counts the broken cases has given its reason.
        reason = "" if launch["headline_code"] == "hold.broke" else unsaid(launch["reason"], launch["findings"])
        # The step may be to fix the judge, so its fault is named.
        faults = [unsaid(gate["evidence"], reason) for gate in gates(launch, answers, "audit", "block")[:1]]
        details = [
            launch["findings"],
            reason,
            *faults * ("audit" in (launch["blocking_gates"] or "")),
            launch["costs"],
            own,
        ]
        if is_second := is_taken and launch["is_ready_to_ship"]:
            is_tested = bool(gates(launch, answers, "many_candidates", "pass"))
            details += ["The verdict allows for trying several candidates." * is_tested]
            details += [f"Our first choice is {taken[slot(launch)]}."]
        blocks.append(Paragraph("Or instead: " * is_second + headline(launch) + judged_by(launch, answers), "item"))
        blocks += [Paragraph(" ".join(filter(None, details)), "detail")] * any(details)
        if launch["is_ready_to_ship"]:
            taken.setdefault(slot(launch), launch["candidate_model"])
    ready = [launch for launch in launches if launch["is_ready_to_ship"]]
    return blocks + caveats(ready, launches, answers)


def tally(launches: list[Row]) -> str:
    is_one_place = len(set(map(slot, launches))) == 1
    what = f"candidates to replace {named(launches[0]['incumbent_model'], 'model A')}" if is_one_place else "launches"
    return f"Ready to ship: {sum(row['is_ready_to_ship'] for row in launches)} of {len(launches):,} {what}"


def blocks(launches: list[Row], answers: Answers) -> list[Block]:
    if len(launches) < 2:
        return [block for launch in launches for block in in_full(launch, answers)]
    found: list[Block] = [Paragraph(tally(launches), "heading")]
    if len(launches) <= MOST_IN_FULL:
        return found + in_brief(launches, answers)

    def rate(launch: Row) -> str:
        decisions = answers.parts(launch)[0]
        return estimate(decisions[0], "winrate", ".1%") if len(decisions) == 1 else ""

    columns: Columns = {
        "Candidate": lambda row: named(row["candidate_model"], "model B"),
        "Against": lambda row: named(row["incumbent_model"], "model A"),
        "In": question,
        "Win rate": rate,
        "Verdict": lambda row: VERDICTS[row["verdict"]],
        "Why not": lambda row: row["obstacle"],
    }
    return found + table(launches, columns, "judge_launches") + in_full(launches[0], answers)
