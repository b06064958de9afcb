"""What other tools do of our work, as a whole process. The arguments are the tool and the log."""

import sys

PIVOT = """
    with pairs as (
        select
            experiment_id,
            max(case when "order" = 'AB' then judge_choice end) as ab,
            max(case when "order" = 'BA' then judge_choice end) as ba
        from read_parquet(?)
        where judge_choice <> 'error'
        group by experiment_id, pair_id
    )
    select experiment_id, avg((ab = 'second' and ba = 'first')::int) as b,
        avg((ab = 'first' and ba = 'second')::int) as a, 1 - a - b as tie
    from pairs
    where ab is not null and ba is not null
    group by experiment_id
"""


# Each imports its own library, so that neither is timed for the other's.
def with_duckdb(log: str) -> None:
    import duckdb

    print(duckdb.execute(PIVOT, [log]).fetchall())


def with_pandas(log: str) -> None:
    import pandas as pd

    calls = pd.read_parquet(log, columns=["experiment_id", "pair_id", "order", "judge_choice"])
    calls = calls[calls.judge_choice != "error"]
    pairs = calls.pivot(index=["experiment_id", "pair_id"], columns="order", values="judge_choice").dropna()
    wins_b, wins_a = (pairs.AB == "second") & (pairs.BA == "first"), (pairs.AB == "first") & (pairs.BA == "second")
    print(pd.DataFrame({"b": wins_b, "a": wins_a, "tie": ~(wins_a | wins_b)}).groupby("experiment_id").mean())


def with_evalica(log: str) -> None:
    import evalica
    import pandas as pd

    rows = pd.read_parquet(log)
    winners = rows.winner.map({"A": evalica.Winner.X, "B": evalica.Winner.Y})
    print(
        evalica.bootstrap(
            evalica.bradley_terry, rows.model_a, rows.model_b, winners, n_resamples=100, bootstrap_method="percentile"
        )
    )


if __name__ == "__main__":
    {"pandas": with_pandas, "duckdb": with_duckdb, "evalica": with_evalica}[sys.argv[1]](sys.argv[2])
