"""`make build`: builds the marts and prints what they say."""

import sys

from cli import project

WINRATES = """
    select
        printf('%s: %s (B) against %s (A), judged by %s', experiment_id, model_b, model_a, judge_model_id),
        printf('B wins %.1f%% (%.1f%% to %.1f%%) of %d scored pairs, a tie as half. Compare this with 50%%.',
            100 * corrected_winrate_B, 100 * corrected_winrate_B_low, 100 * corrected_winrate_B_high, scored_pairs),
        printf('In both orders: B %.1f%%, A %.1f%%, ties %.1f%%.',
            100 * mirror_winrate_B, 100 * mirror_winrate_A, 100 * tie_rate),
        printf('One order alone would give B %.1f%% (A first) or %.1f%% (B first).',
            100 * naive_winrate_B_a_first, 100 * naive_winrate_B_b_first),
        reason
    from judge_winrates
    order by experiment_id, model_a, model_b, judge_model_id, contract_id
"""


def print_summary() -> None:
    with project.connect() as connection:
        for title, *lines in connection.sql(WINRATES).fetchall():
            print(f"\n{title}", *filter(None, lines), sep="\n  ")
    print(f"\nThe marts are in {project.database()}.")


def main() -> int:
    build = project.build(project.given_vars())
    if build.has_fresh_marts:
        print_summary()
        if build.exit_code:
            print("A data test failed: read the lines marked mirror_judge above before you use these figures.")
    return build.exit_code


if __name__ == "__main__":
    sys.exit(main())
