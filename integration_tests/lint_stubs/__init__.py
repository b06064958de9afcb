"""Stand-ins for the package's macros, so that sqlfluff lints what a model's author wrote.

What the macros give is linted by dev/lint_sql.py.
"""

import re
from pathlib import Path

MACROS = "".join(path.read_text() for path in (Path(__file__).resolve().parents[2] / "macros").rglob("*.sql"))
QUERIES_OVER_A_RELATION = """
    mean_intervals position_bias excess_preference length_controlled_winrate partial_slope format_spread cohen_kappa
    style_balanced_winrate gain_estimates holm contract_drift slice_contrasts benjamini_hochberg
    strength_refits strength_gaps capped_responses sign_flips label_weights design_effects
"""
LISTS = re.findall(r"{% macro (\w+)\(\) %}\s+{{ return\((?:\[|mirror_judge.\w+_keys)", MACROS)
LISTS += ["default_limits", "inputs", "staged_inputs", "setting"]


def returning(value):
    return lambda *arguments, **named: value


stubs = {name: returning(f"{name}(1)") for name in re.findall(r"{% macro (\w+)", MACROS)}
stubs |= {
    name: lambda relation, *arguments, **named: f"select * from {relation}" for name in QUERIES_OVER_A_RELATION.split()
}
stubs |= dict.fromkeys(LISTS, returning(["key_1", "key_2", "key_3", "key_4"]))
stubs |= dict.fromkeys(
    [
        "read_input",
        "staged_input",
        "earlier_row_counts",
        "setting_rows",
        "compare_strategies",
        "input_names_query",
        "names_in_settings",
    ]
    + ["accepted_alerts", "rubric_criteria"],
    returning("select 1 as stub"),
)
stubs |= {
    "check_name_rows": returning("('stub')"),
    "check_settings": returning(""),
    **dict.fromkeys(["and_carried", "and_users_columns"], returning(", 1 as carried")),
    "carried_columns": returning({"carried_1": "locale"}),
    "explained_test": lambda sql: sql,
    "integers": returning("integers"),
    "match_side_rows": lambda side, targets, *more: f"select * from {side} cross join {targets}",
    "human_corrected_mean": lambda judged, cases, *more: f"select * from {judged} cross join {cases}",
    "ratings": lambda strengths, gaps, keys: f"select * from {strengths} cross join {gaps}",
    "style_figures": lambda pairs, comparable, *more: f"select * from {pairs} as one cross join {comparable} as other",
    "gates": returning(["one", "other_criteria"]),
    "spared_cases": lambda untried, assigned: f"select * from {untried} cross join {assigned}",
    "gate_rows": returning("gates"),
    "all_templates": lambda messages: f"{messages} as all_templates",
    "goal_rows": returning("goals"),
    "in_view": lambda relation: relation,
}
globals().update(stubs)
