"""`make build`: builds the marts and prints what they say."""

import sys
import textwrap

from mirror_judge import project

MOST_SHOWN = 20
REPORTS = """
    select experiment_id, report, 'Caveats: ' || caveats from judge_decisions
    where is_primary
    order by scored_pairs desc, experiment_id, model_a, model_b, criterion
"""
SCORES = """
    select
        concat_ws(', ', experiment_id, nullif(criterion, 'default')),
        printf('%s scores %.3f of 1 (%.3f to %.3f) on %d items, judged by %s with rubric %s.',
            model, mean_score, mean_score_low, mean_score_high, scored_items, judge_model_id, rubric_version)
    from judge_score_summary
    where scored_items > 0
    order by all
"""
FAILED_CHECKS = """
    select distinct
        printf('%s: %s with rubric %s fails %s%s', concat_ws(', ', experiment_id, nullif(criterion, 'default')),
            judge_model_id, rubric_version, check_name,
            if(is_mitigated, ' (mitigated)', '')),
        advice
    from judge_audit
    where status = 'fail'
    order by all
"""
SECTIONS = [
    ("Scores", "judge_score_summary", SCORES),
    ("Failed audit checks", "judge_audit", FAILED_CHECKS),
    ("Reports", "judge_decisions", REPORTS),
]


def print_summary() -> None:
    with project.connect() as connection:
        for heading, mart, query in SECTIONS:
            rows = connection.sql(query).fetchall()
            if rows:
                print(f"\n== {heading} ==")
            for title, *paragraphs in rows[:MOST_SHOWN]:
                print(f"\n{title}")
                for paragraph in filter(None, paragraphs):
                    print(
                        textwrap.fill(
                            paragraph, 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
                        )
                    )
            if len(rows) > MOST_SHOWN:
                print(f"\n{len(rows) - MOST_SHOWN} more are in {mart}.")
        (queued,) = connection.sql("select count(*) from judge_queue").fetchall()[0]
    print(f"\nThe marts are in {project.database()}. judge_queue holds {queued} calls still to make.")


def build_and_print(variables: dict[str, object]) -> int:
    build = project.build(variables)
    if build.has_fresh_marts:
        print_summary()
        if build.exit_code:
            print("A data test failed: read the lines marked mirror_judge above before you use these figures.")
    return build.exit_code


if __name__ == "__main__":
    sys.exit(build_and_print(project.given_vars()))
