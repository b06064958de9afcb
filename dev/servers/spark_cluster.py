"""A standalone Spark master and two workers on 127.0.0.1, for the length of a `with` block."""

import json
import os
import shutil
import socket
import subprocess
import sysconfig
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

SPARK_HOME = Path(sysconfig.get_path("purelib")) / "pyspark"
HOST = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((HOST, 0)) as server:
        return int(server.getsockname()[1])


def write_configuration(folder: Path, overrides: Mapping[str, object]) -> None:
    (folder / "events").mkdir(parents=True, exist_ok=True)
    settings = {
        "spark.driver.host": HOST,
        "spark.driver.memory": "3g",
        "spark.driver.extraJavaOptions": f"-Dderby.stream.error.file={folder}/derby.log",
        "spark.executor.memory": "4g",
        "spark.eventLog.enabled": "true",
        "spark.eventLog.compress": "false",
        "spark.eventLog.rolling.enabled": "false",
        "spark.eventLog.dir": folder / "events",
        "spark.hadoop.javax.jdo.option.ConnectionURL": f"jdbc:derby:;databaseName={folder}/metastore;create=true",
        "spark.master.rest.enabled": "false",
        "spark.sql.maxPlanStringLength": 1024,
        "spark.sql.shuffle.partitions": 4,
        "spark.sql.warehouse.dir": folder / "warehouse",
        "spark.ui.enabled": "false",
        **overrides,
    }
    (folder / "spark-defaults.conf").write_text("".join(f"{name} {value}\n" for name, value in settings.items()))


@contextmanager
def spark_cluster(folder: Path, overrides: Mapping[str, object] | None = None) -> Iterator[dict[str, str]]:
    """Yields the environment in which `dbt --target spark` runs on the cluster. All files stay in `folder`."""
    if not shutil.which("java") and "JAVA_HOME" not in os.environ:
        raise SystemExit("Spark needs Java 17 or later. Install it, for example as openjdk-17-jre-headless.")
    write_configuration(folder, overrides or {})
    port = free_port()
    master = f"spark://{HOST}:{port}"
    environment = {"SPARK_HOME": str(SPARK_HOME), "SPARK_CONF_DIR": str(folder), "SPARK_LOCAL_IP": HOST}

    with ExitStack() as stack:

        def start(name: str, role: str, *arguments: object) -> Path:
            log = folder / f"{name}.log"
            command = [SPARK_HOME / "bin/spark-class", f"org.apache.spark.deploy.{role}", "--host", HOST]
            process = subprocess.Popen(
                [str(part) for part in (*command, "--webui-port", free_port(), *arguments)],
                env=os.environ | environment,
                stdout=stack.enter_context(log.open("w")),
                stderr=subprocess.STDOUT,
            )
            stack.callback(process.wait)
            stack.callback(process.terminate)
            return log

        wait_for(start("master", "master.Master", "--port", port), "ALIVE")
        size = ("--cores", 1, "--memory", "4g")
        workers = [start(name, "worker.Worker", *size, "--work-dir", folder / name, master) for name in ("one", "two")]
        for log in workers:
            wait_for(log, "Successfully registered")
        yield environment | {"JUDGE_SPARK_MASTER": master}


def wait_for(log: Path, text: str) -> None:
    deadline = time.monotonic() + 120
    while text not in log.read_text():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Spark did not start:\n{log.read_text()}")
        time.sleep(0.2)


def tasks_by_executor(folder: Path) -> Counter[str]:
    tasks: Counter[str] = Counter()
    for log in (folder / "events").glob("app-*"):
        with log.open() as lines:
            ended = (json.loads(line) for line in lines if line.startswith('{"Event":"SparkListenerTaskEnd"'))
            tasks.update(event["Task Info"]["Executor ID"] for event in ended)
    return tasks
