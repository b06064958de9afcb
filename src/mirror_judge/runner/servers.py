"""Where the answers in a log came from. Another server may run anything under the same model's name."""

import json
import os
from pathlib import Path

from mirror_judge.project import MirrorJudgeError, replacing, without_secrets
from mirror_judge.runner.endpoint import Endpoint
from mirror_judge.runner.log import Row

DEFAULT = "the default server"


def address(base_url: str | None) -> str:
    return without_secrets(base_url or DEFAULT).rstrip("/")


class Servers:
    """A server is recorded with its first answer, so that a mistyped address can be corrected."""

    def __init__(self, folder: Path, judges: list[Endpoint], models: dict[str, Endpoint]) -> None:
        """A judge is known by its contract, so a gateway in OPENAI_BASE_URL may change. A model under test is not."""
        self.path, self.models = folder / "servers.json", models
        self.present = {f"the judge {one.judge_model_id}": address(one.base_url) for one in judges} | {
            f"the model {one.judge_model_id}": address(one.base_url or os.environ.get("OPENAI_BASE_URL"))
            for one in models.values()
        }
        try:
            self.recorded: dict[str, str] = json.loads(self.path.read_bytes()) if self.path.exists() else {}
        except ValueError as error:
            raise MirrorJudgeError(
                f"{self.path} is damaged. Delete it, and the present servers are recorded."
            ) from error

    def refuse_a_change(self) -> None:
        for name, present in self.present.items():
            if (recorded := self.recorded.get(name, present)) != present:
                raise MirrorJudgeError(
                    f"In {self.path.parent}, the answers of {name} came from {recorded}, and its server is now "
                    f"{present}. For new answers, name another --log-dir. If only the address has changed, add "
                    "--server-moved to keep them.",
                    "server_changed",
                )

    def note(self, row: Row) -> None:
        """`row` is an answer in the log."""
        if row.get("error_cause"):
            return
        if judge := row.get("judge_model_id"):
            name = f"the judge {judge}"
        else:
            name = f"the model {self.models[row['model']].judge_model_id}" if row["model"] in self.models else ""
        if name in self.present and self.recorded.get(name) != self.present[name]:
            self.recorded[name] = self.present[name]
            with replacing(self.path) as partial:
                partial.write_text(json.dumps(self.recorded, indent=1), encoding="utf-8")
