"""Maps what every input may have: its id, the keys that tell rows apart, its texts and its times."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from mirror_judge.profiling import words
from mirror_judge.profiling.draft import Draft, in_sql
from mirror_judge.profiling.table import Column, distinct, recurs
from mirror_judge.project import MirrorJudgeError, sql_text

KEYS = ["experiment_id", "criterion", "model", "model_a", "model_b", "order", "rater_id"]
KEYS += ["judge_model_id", "rubric_version", "prompt_template_hash", "trial", "run_id"]
TEXTS = {"prompt": words.PROMPT, "reference": words.REFERENCE, "response": words.RESPONSE}
TEXTS |= {"rationale": words.RATIONALE, "comment": words.RATIONALE}
TIMES = r"\d{4}-\d\d-\d\d([t ]\d.*)?|1\d{9}([.]\d+|\d{3})?"


def take_first(draft: Draft, name: str, columns: list[Column], note: str = "") -> None:
    if name in draft.ours and not draft.has(name) and columns:
        draft.take(name, columns[0], note)


def map_by_name(draft: Draft) -> None:
    def names() -> list[Column]:
        return [
            column for column in draft.free() if not (column.is_prose or column.is_listed) and len(column.counts) <= 500
        ]

    def called(known: frozenset[str]) -> list[Column]:
        return [column for column in names() if column.is_called(known)]

    judges = [column for column in called(words.JUDGE | words.MODEL) if column.is_named(words.JUDGE)]
    take_first(draft, "judge_model_id", judges)
    take_first(draft, "rubric_version", [column for column in names() if {"rubric", "version"} <= set(column.words)])
    take_first(draft, "criterion", called(words.CRITERION))
    take_first(draft, "experiment_id", called(words.EXPERIMENT))
    if not draft.has("human_choice"):
        take_first(draft, "model", [column for column in called(words.MODEL) if column not in judges])
        by_values = [one for one in names() if len(one.counts) > 1 and all(map(words.MODEL_NAME.search, one.counts))]
        others = words.ID | words.SEGMENT | words.RESPONSE | words.PROMPT | {"rubric"}
        by_values = [one for one in by_values if not one.is_named(others)]
        take_first(draft, "model", by_values, "Its values look like the names of models.")
    for name in TEXTS:
        texts = texts_called(draft, name)
        # A reference that the judge wrote itself is not the task's.
        take_first(draft, name, texts if name != "reference" or draft.has("prompt") else [])
    times = [column for column in draft.free() if column.share(TIMES) > 0.9]
    for name in ("judged_at", "labeled_at"):
        take_first(draft, name, [column for column in times if column.is_named(words.TIME) or not column.numbers])
    numbers = [column for column in draft.free() if column.numbers]
    costs = [column for column in numbers if column.is_named(words.some("cost usd"))]
    take_first(draft, "cost_usd", [column for column in costs if not column.is_named(words.some("agent user"))])
    shares = [column for column in numbers if column.numbers[0] >= 0 and column.numbers[-1] <= 1]
    take_first(draft, "judge_confidence", [column for column in shares if "confidence" in column.words])
    if not draft.has("response"):
        take_first(draft, "length", [column for column in numbers if column.is_called(words.LENGTH)])


def texts_called(draft: Draft, name: str) -> list[Column]:
    """The likeliest first. Beside an output, a plain answer is the expected one."""
    others = words.some("id termination finish stop") | (
        words.REFERENCE | {"gold", "correct"} if name == "response" else set()
    )
    texts = [one for one in draft.free() if one.is_called(TEXTS[name]) and not (one.numbers or one.is_named(others))]
    texts = [one for one in texts if one.share(r"(?s)\[\[.*\]\]") < 0.5]
    # A list of outputs that belongs to the task is what was expected.
    texts = [one for one in texts if not (name == "response" and one.is_listed and "task" in one.words)]
    return sorted(texts, key=lambda one: (one.words[-1] == "answer" and not one.is_named(words.MODEL), len(one.words)))


def likeliest_id(draft: Draft) -> Column | None:
    not_ids = words.MODEL | words.RATER | words.JUDGE | words.RESPONSE | words.SEGMENT | words.REPEAT | {"run"}
    varying = [draft.sources[name] for name in ("order", "model", "trial") if name in draft.sources]
    varying = [column for column in varying if len(column.counts) > 1]
    candidates = [
        column
        for column in draft.free()
        if not (column.is_prose or column.is_listed or column.has_grades)
        and not column.is_named(not_ids | words.MEASURE - {"unnamed"})
        and not column.share(r"-?\d+[.,]\d+|true|false")
        and (column.is_named(words.ID) or len(column.counts) > min(20, len(column.values) / 5 + 1))
        # An id of each call would keep the orders of a pair, or the models of an item, from meeting.
        and (not varying or recurs(column, varying[0]) or column.is_named(words.ID - {"id", "uuid"}))
    ]
    return max(
        candidates,
        key=lambda column: (
            all(recurs(column, across) for across in varying),
            column.is_named(words.ID),
            len(draft.table.run_name.counts) > 1 and recurs(column, draft.table.run_name),
            len(column.counts),
            column.is_named(words.PROMPT | {"task"}),
        ),
        default=None,
    )


def is_id_within_a_group(draft: Draft, column: Column) -> bool:
    runs = draft.table.run_name
    groups = [draft.sources.get("criterion", runs), *(one for one in draft.free() if is_group(one))]
    return any(distinct([column, runs, group]) == len(column.cells) for group in groups)


def is_group(column: Column) -> bool:
    return (
        1 < len(column.counts) <= min(100, len(column.cells) / 2)
        and not (column.is_listed or (column.has_grades and not column.is_called(words.some("style tone"))))
        and not (column.is_prose or column.is_named(words.MEASURE - {"version", "turn"} | words.RATIONALE))
        and not column.share(r"-?\d+[.,]\d+|true|false")
    )


def map_id(draft: Draft, name: str) -> None:
    if draft.has(name):
        return
    prompt, column = draft.sources.get("prompt_id") or draft.sources.get("prompt"), likeliest_id(draft)
    rows_must_meet = [key for key in ("order", "model", "rater_id") if key in draft.sources]
    rows_must_meet = [key for key in rows_must_meet if draft.sources[key] is not draft.table.run_name]
    if column and (column.is_named(words.ID) or not prompt):
        draft.take(name, column, "The same in every row about one case.")
    elif prompt and (rows_must_meet or draft.table.inner or is_id_within_a_group(draft, prompt)):
        draft.take(name, prompt, "The file has no id, so the prompt serves as one.")
    elif "order" in rows_must_meet or "rater_id" in rows_must_meet:
        raise MirrorJudgeError(
            f"No column says which rows are about one case. Add a column {name}, or write the map yourself: "
            f'where each two lines are one case, it is {name}: "(line_number + 1) // 2".'
        )
    else:
        number_by_line(draft, name)
    prompts = [column for column in draft.free() if column.is_named(words.PROMPT) and column.is_named(words.ID)]
    take_first(draft, "prompt_id", [column for column in prompts if not column.is_listed])


def number_by_line(draft: Draft, name: str) -> None:
    lines: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    draft.sources[name] = Column("line_number", [str(next(lines[run])) for run in draft.table.run_name.cells])
    draft.put(name, "line_number", "The judge's file has no id, so a row's place in its file serves as one.")
    draft.cautions.append("The rows have no id, so those of different files are matched by their line.")


def role_by_values(draft: Draft, column: Column) -> str:
    def most_are(known: frozenset[str]) -> bool:
        return sum(bool(known & set(words.words_in(value))) for value in column.counts) >= len(column.counts) / 2

    is_model = any(words.MODEL_NAME.search(value) for value in column.counts) and not column.numbers
    roles = {
        "criterion": most_are(words.QUALITY),
        "model": draft.input_name != "judge_labels" and not column.is_named(words.SEGMENT | words.ID | {"filter"}),
        "judge_model_id": is_model and column is not draft.table.run_name,
        "rubric_version": column.is_named(words.some("rubric template version")),
        "rater_id": column is draft.table.run_name or most_are(words.RATER),
    }
    fitting = (name for name, fits in roles.items() if fits and name in draft.ours and not draft.has(name))
    return next(fitting, "experiment_id")


def keep_rows_apart(draft: Draft, id_name: str) -> None:
    """Rows with the same keys count as repeats, so a column that tells them apart must become a key."""
    keys = [draft.sources[name] for name in (id_name, *KEYS) if name in draft.sources]
    experiments = [draft.sources["experiment_id"]] if "experiment_id" in draft.sources else []
    rows, known = len(keys[0].values), len(experiments)
    groups = list(filter(is_group, [*draft.free(), draft.table.run_name]))
    while groups and distinct(keys + [column := max(groups, key=lambda one: distinct([*keys, one]))]) > distinct(keys):
        groups.remove(column)
        keys.append(column)
        if (role := role_by_values(draft, column)) == "experiment_id":
            experiments.append(column)
        else:
            draft.take(role, column, "It tells apart rows that would else count as repeats.")
    if len(experiments) > known:
        note = "It tells apart rows that would else count as repeats. Remove it if they are."
        if len(experiments) == 1:
            draft.take("experiment_id", experiments[0], note)
        else:
            draft.put("experiment_id", f"concat_ws(' / ', {', '.join(map(in_sql, experiments))})", note, *experiments)
    prompt = draft.sources.get("prompt")
    if draft.input_name == "judge_score_log" and prompt and distinct([*keys, prompt]) > 1.1 * distinct(keys):
        sql = f"concat_ws(':', {in_sql(keys[0])}, left(md5(cast({in_sql(prompt)} as string)), 8))"
        draft.put(id_name, sql, "One id has several prompts, which are separate items.")
        keys.append(prompt)
    if (repeats := rows - distinct(keys)) and (draft.has("rater_id") or draft.input_name != "judge_labels"):
        draft.cautions.append(f"{repeats:,} of {rows:,} rows have the keys of an earlier row, and count as repeats.")


def map_keys(draft: Draft, id_name: str, judged: Draft | None) -> None:
    """A side input's column has the role that it has in the judge's own file, so that the two join."""
    for name in draft.ours:
        # The build reads these columns as they are.
        take_first(draft, name, [column for column in draft.free() if column.plain_name == name.lower()])
    for name, source in judged.sources.items() if judged else []:
        if name == id_name and source.name == "line_number" and not draft.has(name):
            number_by_line(draft, name)
        elif name in (id_name, "experiment_id", "criterion", "model"):
            take_first(draft, name, [column for column in draft.free() if column.name == source.name])
        elif name in ("order", "judge_model_id", "rubric_version"):
            draft.used.update(column for column in draft.free() if column.name == source.name)
    map_by_name(draft)
    map_id(draft, id_name)
    skip_totals(draft, draft.sources[id_name])


def skip_totals(draft: Draft, ids: Column) -> None:
    """A spreadsheet's last row would count as a case."""
    totals = sorted(words.TOTALS & set(ids.counts))
    if totals and "skip_reason" in draft.ours and not draft.has("skip_reason") and not ids.is_prose:
        listed = ", ".join(map(sql_text, totals))
        draft.put("skip_reason", f"case when lower(trim({in_sql(ids)})) in ({listed}) then 'a row of totals' end")
        draft.cautions.append(f"The row {totals[0]} is skipped, as it sums up the others.")


def map_groups(draft: Draft, id_name: str) -> None:
    keep_rows_apart(draft, id_name)
    segments = [column for column in draft.free() if column.is_called(words.SEGMENT) and not column.is_prose]
    take_first(draft, "segment", segments)


def map_beside(draft: Draft, id_name: str, judged: Draft | None) -> None:
    map_keys(draft, id_name, judged)
    map_groups(draft, id_name)
