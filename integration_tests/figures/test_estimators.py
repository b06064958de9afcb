"""The fits in SQL, against scikit-learn and statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from harness import evaluate, run, write_csv
from logs import mirrored
from scipy.special import expit
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import proportion_confint

KAPPA = "{{ cohen_kappa('labels', 'judge', 'human', 'run', 'prompt') }}"
CONTROLLED = "{{ length_controlled_winrate('pairs', 's', 'a', 'b', 'name', 'prompt') }}"


def test_kappa(folder):
    rng = np.random.default_rng(0)
    human = rng.choice(["A", "B", "tie"], 400, p=[0.5, 0.4, 0.1])
    judge = np.where(rng.random(400) < 0.7, human, rng.choice(["A", "B"], 400))
    labels = pd.DataFrame({"run": 0, "judge": judge, "human": human, "prompt": range(400)})
    labels = pd.concat([labels, labels.assign(run=1), labels.assign(run=1), labels.assign(run=2, human="A")])
    found = evaluate(folder, KAPPA, labels=labels).set_index("run")

    table = cohens_kappa(pd.crosstab(judge, human).to_numpy())
    reach = (table.kappa_upp - table.kappa) * np.sqrt(400 / 399)
    expected = [cohen_kappa_score(judge, human), table.kappa - reach, table.kappa + reach]
    # Each row twice under one prompt tells no more than once.
    for number in (0, 1):
        assert found.loc[number, ["kappa", "kappa_low", "kappa_high"]].tolist() == pytest.approx(expected)
    assert found.loc[2, ["kappa", "kappa_low"]].isna().all()


def length_pairs(name, count=600, shift=0.1, spread=0.4, slope=3):
    rng = np.random.default_rng(len(name))
    a, b = np.round(500 * np.exp(rng.normal([[0], [shift]], spread, (2, count))))
    gap = 100 * (b - a) / (b + a)
    x = np.sign(gap) * np.floor(abs(gap) + 0.5) / 100
    s = rng.binomial(2, expit(0.3 + slope * x + np.repeat(rng.normal(0, 1, count // 3), 3))) / 2
    return pd.DataFrame({"name": name, "a": a, "b": b, "x": x, "s": s, "prompt": np.arange(count) // 3})


def test_logistic_fit(folder):
    samples = [length_pairs("plain"), length_pairs("steep slope", slope=25), length_pairs("far", shift=0.7)]
    found = evaluate(folder, CONTROLLED, pairs=pd.concat(samples)).set_index("name")
    for pairs in samples:
        model = sm.GLM(pairs.s, sm.add_constant(pairs.x), sm.families.Binomial())
        fit = model.fit(cov_type="cluster", cov_kwds={"groups": pairs.prompt}, tol=1e-13)
        rates = found.loc[pairs.name[0]].filter(like="winrate_B").tolist()
        assert rates == pytest.approx(expit([fit.params.const, *fit.conf_int().loc["const"]]), abs=1e-7)


def test_guards_of_the_fit(folder):
    samples = {
        "apart": (length_pairs("apart", shift=1.5), "poor_overlap"),
        "few": (length_pairs("few", count=30), "poor_overlap"),
        "always_twice": (length_pairs("always_twice").assign(a=100, b=200), "poor_overlap"),
        "always_wins": (length_pairs("always_wins").assign(s=1), "not_converged"),
        "length_decides": (length_pairs("length_decides").assign(s=lambda p: (p.x > 0) * 1), "not_converged"),
        "equal": (pd.DataFrame({"name": "equal", "a": 9, "b": 9, "s": [1, 1, 1, 0], "prompt": range(4)}), "ok"),
    }
    found = evaluate(folder, CONTROLLED, pairs=pd.concat(pairs for pairs, _ in samples.values())).set_index("name")
    assert found.length_control_status.to_dict() == {name: status for name, (_, status) in samples.items()}
    assert found.length_controlled_winrate_B.dropna().to_dict() == {"equal": 0.75}


def test_partial_slope(folder):
    rng = np.random.default_rng(3)
    rows = pd.DataFrame({"c": rng.random(300), "prompt": np.arange(300) // 4})
    rows["x"] = rows.c + rng.normal(9, 1, 300)
    rows["y"] = 0.1 * rows.x + rows.c + rng.normal(0, 0.2, 300) + rows.prompt % 3 / 10
    found = evaluate(folder, "{{ partial_slope('items', 'y', 'x', 'c', cluster_by='prompt') }}", items=rows).iloc[0]
    fit = sm.OLS(rows.y, sm.add_constant(rows[["x", "c"]])).fit(cov_type="cluster", cov_kwds={"groups": rows.prompt})
    assert [found.slope, found.slope_low, found.slope_high] == pytest.approx([fit.params.x, *fit.conf_int().loc["x"]])


def test_wilson(folder):
    found = evaluate(folder, "select {{ wilson_bound('0.1e0', 80, -1) }}, {{ wilson_bound('0.1e0', 80, 1) }}")
    assert found.iloc[0].tolist() == pytest.approx(proportion_confint(8, 80, method="wilson"))


def test_detectors_need_no_groups_and_no_clusters(folder):
    # People chose A 20 times, and the judge went for B, which has the trait, in 8. The reverse: 2 of 20.
    pairs = pd.DataFrame({"human_choice": ["A"] * 20 + ["B"] * 20, "score_B": [1] * 8 + [0] * 14 + [1] * 18})
    assert evaluate(folder, "{{ excess_preference('pairs', \"'B'\") }}", pairs=pairs).excess[0] == pytest.approx(0.15)
    kappa = evaluate(folder, "{{ cohen_kappa('pairs', side_of_score('score_B'), 'human_choice') }}", pairs=pairs)
    assert kappa.kappa[0] == pytest.approx(0.5)
    fit = evaluate(folder, "{{ length_controlled_winrate('pairs', 's', 'a', 'b') }}", pairs=length_pairs("plain"))
    assert fit.length_control_status.tolist() == ["ok"]


def test_format_spread_compares_within_content(folder):
    scores = [(1, "prose", 0.2), (1, "table", 0.5), (2, "prose", 0.6), (2, "table", 0.7), (3, "json", 1)]
    items = pd.DataFrame(scores, columns=["content_id", "format", "score"])
    found = evaluate(folder, "{{ format_spread('items') }}", items=items).iloc[0]
    assert (found.best_format, found.worst_format) == ("table", "prose")
    assert [found.spread, found.rendering_variance] == pytest.approx([0.2, 0.025])


FORMATS = {
    "Plain words - with a dash.": "prose",
    "[citation needed] it is so": "prose",
    "Intro:\n- only one": "prose",
    '{"a": 1,}': "prose",
    "": "prose",
    "Steps:\n1. one\nmore\n2) two": "bullets",
    "・一\r\n・二": "bullets",
    "| a | b |\n|---|:-:|\n| 1 | 2 |\n- x\n- y": "table",
    ' {"a": ["info, ]"]}': "json",
    '```json\n{"a": 1}\n```': "json",
}
FAMILIES = {
    "openai/gpt-4o": "openai",
    "o3-mini-high": "openai",
    "openai--text-davinci-003": "openai",
    "us.anthropic.claude-sonnet-4-5": "anthropic",
    "text-bison-001": "google",
    "openai/Meta-Llama-3": "meta",
    "ollama/qwen2.5": "alibaba",
    "DeepSeek-R1-Distill-Llama-70B": "deepseek",
    "rinna--japanese-gpt-neox-3.6b": "unknown",
    "support-bot-v2": "unknown",
    "llama.cpp/qwen3-8b": "alibaba",
    "us.amazon.nova-2-lite-v1:0": "amazon",
    "devstral": "mistral",
    "azure-o3-mini": "openai",
    "MiniMax-M2": "minimax",
    "sonnet": "anthropic",
    "ACME-gpt-4": "it's ours",
}


@pytest.mark.parametrize(("macro", "expected"), [("response_format", FORMATS), ("model_family", FAMILIES)])
def test_reading_text(folder, macro, expected):
    sql, families = f"select t, {{{{ {macro}('t') }}}} from texts", {"judge_model_families": {"it's ours": "^acme\\-"}}
    assert dict(evaluate(folder, sql, families, texts=pd.DataFrame({"t": list(expected)})).to_numpy()) == expected


def test_which_names_are_pinned(tmp_path):
    pinned = ["claude-sonnet-4-6", "claude-sonnet-4-5-20250929", "gpt-4o-2024-08-06", "gpt-oss-120b", "gpt-5"]
    floating = ["claude-sonnet-4-5", "deepseek-chat", "qwen-max", "sonnet", "openrouter/auto", "gpt-4o", "ours"]
    contract = {"rubric_version": "v1", "prompt_template_hash": "h"}
    log = [row for name in pinned + floating for row in mirrored("x", "B", judge_model_id=name, **contract)]
    declared = {"judge_pinned_models": ["gpt-5"], "judge_floating_models": ["ours"]}
    built = run(tmp_path, "judge_contracts", judge_log=write_csv(tmp_path / "log.csv", log), **declared)
    assert {row["judge_model_id"] for row in built.rows("judge_contracts", is_pinned=True)} == set(pinned)
