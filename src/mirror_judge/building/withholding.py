"""Nothing ships on a build that failed a data test. The marts are built before the tests, and so are changed after."""

import duckdb

from mirror_judge import database

HEADLINE = """
    'Cannot tell whether to ship ' || if(candidate_model = 'unknown', 'model B', candidate_model)
    || ': a data test failed.'
"""
STEP = "'Fix what the data test found, and build again.'"
OF_A_LAUNCH = "verdict = 'cannot_tell', headline_code = 'launch.failed_test', obstacle = 'a data test failed'"
CHANGES = {
    "judge_launches": OF_A_LAUNCH,
    "judge_launch_goals": OF_A_LAUNCH,
    "judge_decisions": f"report = concat_ws(' ', {HEADLINE}, figures, 'Next:', {STEP})",
}


def withhold(connection: duckdb.DuckDBPyConnection) -> None:
    for mart, changes in CHANGES.items():
        # The core alone has none of them.
        if database.has_table(connection, mart):
            connection.execute(f"""
                update {mart} set is_ready_to_ship = false, headline = {HEADLINE}, next_step = {STEP}, {changes}
                where is_ready_to_ship""")
