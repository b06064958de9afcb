"""Finds the columns that hold verdicts or scores, and from them which inputs a file is."""

import re

from mirror_judge.profiling import words
from mirror_judge.profiling.table import Column, Table, bulk, mirrored, recurs

MOST = 0.8


def mark_of(value: str) -> str:
    """a in 'Response A', '[[A]]' and 'A>B'."""
    said = [word for word in words.words_in(value) if word not in words.NOUNS]
    if re.fullmatch(r"\W*[ab] *>>? *[ab]\W*", value):
        return said[0]
    return said[0] if len(said) == 1 and not value.startswith("-") else value


def is_tie(value: str) -> bool:
    return value.strip("[] ") in words.TIES


def has_two_sides(table: Table) -> bool:
    return any(twins.stem & (words.RESPONSE | words.MODEL) for twins in table.twins())


def kind_of_verdicts(column: Column, table: Table) -> str | None:
    """Slots, letters, places (1 and 2), digits (with a 0 or a 3), names or markers."""
    if column.share(r"(?s).{12,}\[\[[abc<>= ]+\]\].*") >= 0.5:
        return "markers"
    is_named = column.is_named(words.VERDICT)
    if len(column.counts) > 200 or (not is_named and column.is_named(words.ORDER | words.MEASURE)):
        return None
    ties = {value for value in column.counts if is_tie(value)}

    def holds(*marks: str) -> bool:
        return column.share_in(ties | {value for value in column.counts if mark_of(value) in marks}) >= MOST

    if column.is_called(words.MODEL | words.RATER | words.SEGMENT) and not (ties or column.is_named(words.PERSON)):
        return None
    if holds("a", "b"):
        return "letters"
    if any(holds(*slots) for slots in words.SLOTS):
        return "slots"
    is_paired = has_two_sides(table) or any(other.share(r"a\W*b|b\W*a") >= MOST for other in table.columns)
    is_likely = (
        is_named
        or (column.is_named(words.OUTCOME) and "2" in column.counts and "3" not in column.counts)
        or (is_paired and column.is_named(words.OUTCOME | words.PERSON | words.JUDGE))
    )
    if not (is_likely or column.is_named(words.SCORE | words.QUALITY)) and len(table.run_name.counts) == 2:
        rows = list(zip(column.values, table.run_name.values, strict=True))
        files = [[value for value, run in rows if run == name] for name in table.run_name.counts]
        is_likely = len(column.counts) <= 4 and bool(order_in_file_names(table) or mirrored(*files))
    if is_likely and column.share_in({"0", "3", "-1"}) and holds("0", "1", "2", "3", "-1"):
        # With another number among them, they are scores.
        is_coded = all(number in (-1, 0, 1, 2, 3) for number in column.numbers)
        return "digits" if is_coded else None
    if (is_likely or ties) and holds("1", "2") and all(number <= 2 for number in column.numbers):
        return "places"
    sided = is_paired or ties or any(map(words.MODEL_NAME.search, column.counts))
    if column.has_grades and (column.ranked_share > 0.5 or not (sided or any(map(is_order, table.columns)))):
        return None
    if (is_named or "tie" in ties) and not (column.numbers or column.is_prose or column.share_in(words.GRADES)):
        return "names"
    return None


def verdict_columns(table: Table) -> dict[Column, str]:
    """Each with its kind, the likeliest first. Two scores in a list are of the kind scores."""
    kinds = {column: kind for column in table.columns if (kind := kind_of_verdicts(column, table))}
    found = list(kinds)
    if any(one.is_named(words.OUTCOME) and not one.is_named(words.PERSON) for one in found):
        found = [one for one in found if one.is_named(words.OUTCOME | words.PERSON | words.JUDGE)]
    elif any(column.is_named(words.SCORE) for column in score_columns(table)):
        # Beside scores, a column of A and B under another name is the model.
        found = [one for one in found if kinds[one] != "letters" or any(map(is_tie, one.counts))]
    if all(one.is_named(words.PERSON) for one in found):
        listed = [one for one in table.columns if one not in found and one.share(r"\[-?[\d.]+, *-?[\d.]+\]") >= MOST]
        found, kinds = found + listed, kinds | dict.fromkeys(listed, "scores")
    own = ("judge_choice", "winner", "human_choice")
    found.sort(key=lambda one: (one.plain_name not in own, kinds[one] == "markers", not one.is_named(words.VERDICT)))
    return {column: kinds[column] for column in found}


def could_be_score(column: Column) -> bool:
    if column.is_named(words.MEASURE) or (column.words[-1:] and column.words[-1] in words.ID):
        return False
    if column.is_named(words.SWAPPED) or column.plain_name in words.OUR_OTHER_NUMBERS or column.is_listed:
        return False
    if column.has_grades and (column.ranked_share > 0.5 or column.is_called(words.SCORE)):
        return True
    if column.share_in(words.GRADES | {"0", "1"}) >= MOST or (
        column.share_in(words.GRADES) and column.is_named(words.SCORE)
    ):
        return True
    numbers = column.numbers
    if not numbers or column.is_named(words.SCORE | words.QUALITY):
        return bool(numbers)
    # A column that counts its rows is an id.
    is_even = len(set(column.counts.values())) == 1
    counts_up = is_even and all(number.is_integer() for number in numbers) and len(column.counts) > 11
    return bulk(numbers)[0] >= -1 and bulk(numbers)[1] <= 100 and not counts_up


def is_beside_a_score(column: Column) -> bool:
    return column.is_called(words.WEIGHT) or (column.plain_name in ("error", "is_error") and len(column.counts) <= 2)


def is_copy(column: Column, of: Column) -> bool:
    """As parsed.score is of score. What lies deeper than a reward, such as its breakdown, is a part of it."""
    if of.words[-1:] == ["reward"] and column.name.count(".") > of.name.count(".") and "reward" in column.words:
        return True
    agree = all(a == b or {a, b} & words.MISSING for a, b in zip(column.values, of.values, strict=True))
    adds = " ".join(set(column.words) - set(of.words))
    return (
        set(of.words) < set(column.words) and agree and not (words.FLAW.search(adds) or words.MODEL_NAME.search(adds))
    )


def score_columns(table: Table) -> list[Column]:
    columns = table.inner or table.columns
    found = [column for column in columns if could_be_score(column)]
    found = [one for one in found if one.is_named(words.PERSON) or not any(is_copy(one, of) for of in found)]
    # Words that are unknown under a name like tone or label are grades only where nothing surer is.
    if not any(column.is_named(words.SCORE | words.QUALITY) for column in found):
        worded = [one for one in columns if one.has_grades and not one.is_listed and one not in found]
        found += [one for one in worded if not found or one.is_called(words.QUALITY)]
    # Beside another score, points are what a check is worth, and a flag of errors says which calls failed.
    beside = [column for column in found if is_beside_a_score(column)]
    found = [column for column in found if column not in beside] or found
    people = [column for column in found if column.is_named(words.PERSON)]
    # A lone column of numbers under the name of a rater says who rated.
    raters = [column for column in people if len(people) == 1 and column.is_called(words.RATER - {"human", "expert"})]
    found = [column for column in found if column not in raters and not column.is_called(words.SEGMENT)]
    judges = [column for column in found if column not in people]
    named = [column for column in judges if column.is_named(words.SCORE | words.QUALITY)]
    flaws = [column for column in judges if words.FLAW.search(column.name.lower())]
    own = [column for column in judges if column.plain_name == "score"]
    if own and any(column.is_called(words.CRITERION) for column in table.columns):
        judges = own
    elif own or (named and all(column.is_named(words.SCORE) for column in named)):
        judges = named + flaws
    return [column for column in found if column in judges or column in people]


def rater_column(table: Table, outcomes: list[Column]) -> Column | None:
    named = [column for column in table.columns if column.is_called(words.RATER) and column not in outcomes]
    ids = [column for column in table.columns if column.is_named(words.ID) and column not in named]

    def is_person(column: Column) -> bool:
        """In a judge's log, a reviewer may be the judge or its prompt."""
        if any(words.MODEL_FAMILY.search(value) for value in column.counts):
            return False
        is_plain = table.is_labels or column.is_named(words.PERSON) or not column.numbers
        return is_plain or any(recurs(one, column) for one in ids if len(one.counts) > len(column.counts))

    return next(filter(is_person, named), None)


def by_people(table: Table, outcomes: list[Column]) -> list[Column]:
    """Those of the outcomes that people gave."""
    if named := [column for column in outcomes if column.is_named(words.PERSON)]:
        return named
    if table.is_labels or rater_column(table, outcomes):
        return [column for column in outcomes if not column.is_named(words.JUDGE) or table.is_labels]
    return [column for column in outcomes if column.words[-1:] == ["label"] and not column.is_named(words.JUDGE)][
        : len(outcomes) - 1
    ]


def inputs_of(table: Table) -> list[str]:
    verdicts = list(verdict_columns(table))
    outcomes = verdicts or score_columns(table)
    if not outcomes:
        if has_two_sides(table):
            return ["judge_pairs"]
        return ["judge_items"] if any(column.is_called(words.RESPONSE) for column in table.columns) else []
    people = by_people(table, outcomes)
    is_pairwise = verdicts or (score_twins(table) and any(map(is_order, table.columns)))
    judged = ["judge_log" if is_pairwise else "judge_score_log"]
    return judged * (len(people) < len(outcomes) and not table.is_labels) + ["judge_labels"] * bool(people)


def score_twins(table: Table) -> list[Column]:
    scores = score_columns(table)
    return next(([two.one, two.other] for two in table.twins(words.PLACES) if {two.one, two.other} == set(scores)), [])


def order_in_file_names(table: Table) -> Column | None:
    said = {word for name in table.run_name.counts for word in words.words_in(name)}
    return (
        table.run_name
        if len(table.run_name.counts) == 2 and said & (words.ORDER | words.SWAPPED | {"vs", "ab", "ba"})
        else None
    )


def order_of(value: str) -> str | None:
    """Where the value itself says it."""
    letters = re.sub(r"first|then|vs|model|[\W_]", "", value)
    return {"ab": "AB", "ba": "BA"}.get(letters) or ({"a": "AB", "b": "BA"}.get(letters) if "first" in value else None)


def is_order(column: Column) -> bool:
    if len(column.counts) > 12 or (column.is_called(words.RESPONSE) and not column.is_named(words.ORDER)):
        return False
    if column.share_in({value for value in column.counts if order_of(value) and not re.search("[>=]", value)}) > 0.5:
        return True
    speaks_of_order = all(
        words.ORDER & set(words.words_in(value)) or value in words.UNSWAPPED for value in column.counts
    )
    return len(column.counts) == 2 and (column.is_named(words.ORDER) or speaks_of_order)
