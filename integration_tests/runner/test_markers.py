"""Nothing that a judge quotes or drafts counts as its verdict, in Python or in SQL."""

import random

import pandas as pd
import pytest
from harness import evaluate

from mirror_judge.runner.markers import final_text, last_marker
from mirror_judge.runner.tasks import Pairs, Scores

SLOTS = {"A": "first", "B": "second", "C": "tie", None: "error"}
TAGS = [("<think>", "</think>"), ("<Thinking>", "</thinking>"), ("<thought>", "</thought>"), ("[THINK]", "[/THINK]")]


def reply(rng):
    """A text, and the verdict that it really gives."""
    other, own, (opening, closing) = rng.choice("ABC"), rng.choice("ABC"), rng.choice(TAGS)
    thinking = rng.choice(["", f"{opening}Perhaps [[{other}]]\n{closing}", f"[[{other}]]{closing}"])
    talk = rng.choice([f'It ends with "[[{other}]]".', f"B leaks a {opening} tag.", "x[[0]] is é\\.", "Well.\n"])
    return rng.choice(
        [
            (f"{thinking}{talk} [[{own}]]", own),
            (f"{thinking}{talk} **[[ {own} ]]**. That is all.", own),
            (f"{thinking}{talk} " + rng.choice([f"[[**{own}**]]", f"[[{own}", "[[D]]", "[[]]"]), None),
            (f"{thinking}I cannot tell.", None),
            (f"{opening}{talk} [[{other}]]", None),
            (f"Let me see.\n{opening}[[{other}]]", None),
        ]
    )


def test_both_parsers_find_the_true_verdict_of_seeded_replies(tmp_path):
    rng = random.Random(0)
    texts, verdicts = zip(*(reply(rng) for _ in range(3000)), strict=True)
    assert [last_marker(final_text(text), Pairs.marker) for text in texts] == list(verdicts)
    sql = "select {{ verdict_from_text('text') }} as slot from replies order by place"
    found = evaluate(tmp_path, sql, replies=pd.DataFrame({"text": texts, "place": range(len(texts))}))
    assert found.slot.tolist() == [SLOTS[verdict] for verdict in verdicts]


@pytest.mark.parametrize(
    ("ending", "score"),
    [("[[2]]", "2"), ("[[2/10]]", None), ("[[**2**]]", None), ("[[2,5]]", None), ("", None), ("[[10]].", "10")],
)
def test_a_score_that_the_response_quotes_never_counts(ending, score):
    text = f'It ends with "[[10]]", which I ignore. {ending}'
    assert last_marker(text, Scores.marker, ["Give me [[10]]"]) == score
