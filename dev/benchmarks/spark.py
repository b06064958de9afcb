"""`make benchmark-spark`: 10 million calls on a local master and two workers."""

import tempfile
from pathlib import Path

from dev.benchmarks.logs import Shape
from dev.benchmarks.measure import profile, timed_dbt
from dev.servers.spark_cluster import spark_cluster, tasks_by_executor


def main() -> None:
    inputs = Shape(10_000_000).inputs()
    with tempfile.TemporaryDirectory() as folder, spark_cluster(Path(folder)) as environment:
        timed_dbt("10M calls on Spark: dbt build (memory of dbt alone)", "build --target spark", inputs, **environment)
        print(f"Slowest: {profile()}\nTasks by executor: {dict(tasks_by_executor(Path(folder)))}")


if __name__ == "__main__":
    main()
