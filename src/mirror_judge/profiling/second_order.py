"""Looks for the second order of each pair, where no column names it."""

import re
from collections import Counter
from collections.abc import Iterator

from mirror_judge.profiling import keys, words
from mirror_judge.profiling.draft import Choice, Draft, each_way, entry, in_sql
from mirror_judge.profiling.sides import change_places, side_a
from mirror_judge.profiling.table import Column, Twins, distinct, mirrored
from mirror_judge.profiling.verdicts import codings, recipe

ENDINGS = ["(?i)[-_:;|/. ]+(ab|ba|(?:swap|rev|flip|orig|forw|backw)[a-z]*)$", "(?i)[-_:;|/. ]+([ab012])$"]
LINE, HALF = "cast(line_number as bigint)", "(count(*) over (partition by filename) // 2)"
# The entries that join a pair's rows, SQL that is true of the first row, what that means, and whether it is likely.
Guess = tuple[dict[str, object], str, str, bool]


def pair_by_models(draft: Draft, models: Twins) -> None:
    """What two calls of one pair share: an id, an id without the models' names, or the prompt."""
    ids = [one for one in draft.free() if one.is_named(words.ID)]
    for column in ids[:]:
        rows = zip(column.cells, models.one.cells, models.other.cells, strict=True)
        cells = [
            cell.replace(max(two, key=lambda n: (len(n), n)), "").replace(min(two, key=lambda n: (len(n), n)), "")
            for cell, *two in rows
        ]
        one, other = in_sql(models.one), in_sql(models.other)
        longer = f"(length({one}), {one}) > (length({other}), {other})"
        sql = f"replace(replace({in_sql(column)}, if({longer}, {one}, {other}), ''), if({longer}, {other}, {one}), '')"
        ids.append(Column(column.name, cells, f"trim({sql}, '-_:;|/ ')"))
    ids += [one for one in draft.free() if one.is_named(words.PROMPT) and not one.numbers]
    apart = [
        models.one,
        models.other,
        *(one for one in draft.free() if one.is_called(words.CRITERION | words.JUDGE) and len(one.counts) < 20),
    ]
    fitting = [one for one in ids if change_places(models, one) and distinct([one, *apart]) > 0.9 * len(one.cells)]
    if fitting and not ((own := draft.own("pair_id")) and change_places(models, own)):
        draft.sources["pair_id"] = fitting[0]
        draft.put(
            "pair_id", entry(fitting[0]), "The same in both orders.", *fitting[:1] * fitting[0].is_named(words.ID)
        )


def guesses(draft: Draft, verdicts: Column) -> Iterator[Guess]:
    pair, runs, said = draft.sources["pair_id"], draft.table.run_name, verdicts.values
    others = [draft.sources[name] for name in keys.KEYS if draft.sources.get(name, runs) is not runs]

    def come_in_twos(key: Column, *within: Column) -> bool:
        sizes = Counter(zip(*(one.values for one in (key, *others, *within)), strict=True))
        return sum(size == 2 for size in sizes.values()) > 0.8 * len(sizes)

    for ending in ENDINGS:
        endings = Counter(found[1].lower() if (found := re.search(ending, cell)) else "" for cell in pair.cells)
        if len(endings) == 2 and come_in_twos(Column("", [re.sub(ending, "", cell) for cell in pair.cells])):
            text, (first, second) = f"cast({in_sql(pair)} as string)", sorted(endings)
            is_first = f"lower(regexp_extract({text}, '{ending}', 1)) = '{first}'"
            stem = f"regexp_replace({text}, '{ending}', '')"
            yield {"pair_id": stem}, is_first, f"the ids that end in {second}", True
    for key in [pair, *([draft.sources["prompt"]] if "prompt" in draft.sources else [])]:
        joined: dict[str, object] = {} if key is pair else {"pair_id": entry(key)}
        if come_in_twos(key, runs):
            group = ", ".join(["filename", *map(in_sql, [key, *others])])
            yield (
                joined,
                f"row_number() over (partition by {group} order by {LINE}) = 1",
                "the second rows of the pairs",
                True,
            )
            return
        if len(runs.counts) == 2 and come_in_twos(key):
            joined |= {"experiment_id": None} if draft.sources.get("experiment_id") is runs else {}
            yield joined, "run_name = min(run_name) over ()", f"the rows of {max(runs.cells)}", True
            return
    half = len(said) // 2
    for one, other, number, is_first, meaning in (
        (said[:half], said[half:], f"({LINE} - 1) % {HALF} + 1", f"{LINE} <= {HALF}", "the second half of the rows"),
        (said[::2], said[1::2], f"({LINE} + 1) // 2", f"{LINE} % 2 = 1", "the even rows"),
    ):
        if (
            len(one) == len(other) > 1
            and (mirrored(one, other) or pair.name == "line_number")
            and "prompt" not in draft.sources
        ):
            yield {"pair_id": number}, is_first, meaning, mirrored(one, other)


def ask_for_it(draft: Draft, source: dict[str, object], columns: list[Column], kind: str, by_slot: bool) -> bool:
    """Only the user knows whether rows that belong together were swapped, so all the readings become one choice."""
    if not (found := sorted(guesses(draft, columns[0]), key=lambda guess: not guess[-1])):
        return False
    as_logged = each_way(
        {name: draft.entries.pop(name) for name in ("winner", "judge_choice", "order") if name in draft.entries}
    )
    readings = as_logged if kind in ("names", "markers") else []
    for codes in [] if readings else [{}] if kind == "scores" else codings(columns, kind, False):
        slots = {value: {"A": "first", "B": "second"}.get(side, side) for value, side in codes.items()}
        if kind != "digits" or next(iter(codes.values())) == "A":
            meaning = "".join(f"; {value} is {slot}" for value, slot in slots.items() if slot != value)
            readings += [(one, meaning + more) for one, more in each_way({"judge_choice": recipe(source, slots)})]
    readings = readings + [
        (one, f"; a letter is the same model in both orders{more}") for one, more in as_logged if kind == "letters"
    ]
    swapped = [
        (
            one | joined | {"order": f"if({is_first}, '{order}', '{order[::-1]}')"},
            f"{rows} are swapped, and show {order[1]} first{more}",
        )
        for joined, is_first, rows, _ in found
        for order in ("AB", "BA")
        for one, more in readings
    ]
    single = [
        (one | {"position_randomized": is_random}, meaning + more)
        for is_random, meaning in (
            (True, "nothing is swapped, and the order was random"),
            (False, "the order was fixed, so the other must be judged first"),
        )
        for one, more in as_logged * (not by_slot)
    ]
    question = f"Was each pair judged again with its responses swapped, where {side_a(draft)}?"
    draft.put("also", Choice(question, swapped + single if found[0][-1] else single + swapped))
    return True
