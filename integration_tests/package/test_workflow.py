"""The manual's workflow for GitHub Actions."""

import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from harness import ROOT, shell, write_csv

(WORKFLOW,) = re.findall(
    r"(?s)```yaml\n(# .github/.*?)```", "".join(page.read_text() for page in ROOT.glob("docs/**/*.md"))
)
STEPS = yaml.safe_load(WORKFLOW)["jobs"]["judge"]["steps"]


def test_it_passes_actionlint_and_pins_each_action(tmp_path):
    assert all(re.search("@[0-9a-f]{40}$", step["uses"]) for step in STEPS if "uses" in step)
    (tmp_path / "judge.yml").write_text(WORKFLOW)
    done = shell([shutil.which("actionlint") or pytest.skip("actionlint is not installed"), "judge.yml"], tmp_path)
    assert done.returncode == 0, done.stdout


@pytest.mark.long
def test_a_red_job_has_its_reason_in_the_log_and_the_summary(tmp_path):
    (tmp_path / "runs").mkdir()
    (tmp_path / "mirror_judge.yml").write_text("judge_baseline_models: [main]")
    for model, score in (("main", 0.8), ("branch", 0.4)):
        write_csv(tmp_path / f"runs/{model}.csv", [{"item_id": n, "model": model, "score": score} for n in range(40)])
    environment = {"GITHUB_STEP_SUMMARY": "summary.md", "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
    # What `shell: bash` stands for.
    done = shell([STEPS[-1]["shell"], "-eo", "pipefail", "-c", STEPS[-1]["run"]], tmp_path, **environment)
    assert (
        done.returncode == 1 and "Do not ship" in done.stdout and done.stdout == (tmp_path / "summary.md").read_text()
    )
