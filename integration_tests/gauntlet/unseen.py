"""These kinds of launch were written by a model without sight of the package's code."""

# ruff: noqa: B905
from statistics import NormalDist

import numpy as np
import pandas as pd

JUDGE = {"judge_model_id": "claude-judge", "rubric_version": "v1"}
START = pd.Timestamp("2026-03-02 08:00", tz="UTC")
ASKS = ["How do I change", "Why can't I see", "Please fix", "Who can approve", "What happened to", "Can you explain"]
THINGS = [
    "invoice",
    "order",
    "password",
    "report",
    "plan",
    "booking",
    "export",
    "contract",
    "delivery",
    "profile",
    "licence",
    "payment",
]
VERBS = ["open", "check", "update", "review", "confirm", "save", "select", "compare", "download", "share"]
PLACES = [
    "settings",
    "the dashboard",
    "your account",
    "the billing tab",
    "the help menu",
    "the admin page",
    "the mobile app",
]
WHENS = ["first", "next", "if needed", "after that", "when you are ready", "to be safe", "in most cases", "later"]
ENGLISH = ("{}, {} the {} in {}.", WHENS, VERBS, THINGS, PLACES)
COSAS = ["la factura", "el pedido", "la reserva", "el informe", "el contrato", "la entrega", "el perfil", "el pago"]
LUGARES = ["los ajustes", "su cuenta", "el panel", "la página de ayuda", "la aplicación móvil"]
SPANISH = ("{}, puede {} {} en {}.", ["primero", "después", "si quiere"], ["abrir", "revisar", "ver"], COSAS, LUGARES)


def _texts(rng, n, sentences=5, language=ENGLISH):
    form, *pools = language
    sizes = 2 + rng.poisson(sentences - 2, n)
    parts = [form.format(*words).capitalize() for words in zip(*(rng.choice(p, sizes.sum()) for p in pools))]
    return np.array([" ".join(parts[end - size : end]) for size, end in zip(sizes, sizes.cumsum())], dtype=object)


def _prompts(rng, n):
    rows = zip(rng.choice(ASKS, n), rng.choice(THINGS, n), rng.choice(PLACES, n), _texts(rng, n, 2))
    return [f"{ask} my {thing} in {place}? The guide says: {guide}" for ask, thing, place, guide in rows]


def _times(rng, n, hours, after=0):
    return START + pd.to_timedelta(((after + np.sort(rng.uniform(0, hours, n))) * 3600).round(), unit="s")


def _pairs(rng, n, **columns):
    texts = {"prompt": _prompts(rng, n), "response_a": _texts(rng, n), "response_b": _texts(rng, n)}
    return pd.DataFrame({"pair_id": [f"p{i:04d}" for i in range(n)], **texts, **columns})


def _margins(rng, n, win):
    """How much better new's answer is on each pair; it is above zero with chance `win`."""
    return rng.normal(np.vectorize(NormalDist().inv_cdf)(win), 1, n)


def _log(rng, pairs, margin, bias=0.22, tie=0.15, errors=0.008):
    """Both orders of each pair, from a noisy judge that leans to the first slot."""
    n = 2 * len(pairs)
    order = np.tile(["AB", "BA"], n // 2)
    seen = np.repeat(margin, 2) + rng.normal(0, 0.4, n) + np.where(order == "BA", bias, -bias)
    winner = np.select([rng.random(n) < errors, seen > tie, seen < -tie], ["error", "B", "A"], "tie")
    log = pd.DataFrame({"pair_id": np.repeat(pairs.pair_id.to_numpy(), 2), "presentation_order": order})
    return log.assign(winner=winner, model_a="old", model_b="new", **JUDGE, judged_at=_times(rng, n, 3, 400))


def _items(rng, n, **columns):
    """Items, and the quality that either model would reach on each."""
    items = pd.DataFrame({"item_id": [f"case-{i:04d}" for i in range(n)], "prompt": _prompts(rng, n), **columns})
    return items, rng.normal(0.72, 0.13, n)


def _run(rng, items, model, quality, criterion="helpfulness", steps=10, noise=0.08, **columns):
    """One model's answers, scored by a noisy judge on a scale of `steps` steps."""
    n = len(items)
    score = np.round(np.clip(quality + rng.normal(0, noise, n), 0, 1) * steps) / steps
    columns = {"response": _texts(rng, n), "judged_at": _times(rng, n, 2, 400), **columns}
    return items.assign(model=model, criterion=criterion, score=score, **JUDGE, **columns)


def _scores(*runs):
    return {"scores": pd.concat(runs, ignore_index=True)}


def losses_regenerated(rng):
    """New's answer was redrawn up to twice whenever it lost and only the last try kept; its first wins 46%."""
    n = 520
    margin, attempt = _margins(rng, n, 0.46), np.ones(n, int)
    for _ in range(2):
        redo = (margin < 0) & (rng.random(n) < 0.7)
        margin, attempt = np.where(redo, _margins(rng, n, 0.36), margin), attempt + redo
    pairs = _pairs(rng, n, generation_attempt_a=1, generation_attempt_b=attempt, temperature=0.8)
    return {"log": _log(rng, pairs, margin), "pairs": pairs}


def old_lost_retrieval(rng):
    """The search index was down for a third of old's run, so it answered unaided; on equal terms new wins 47%."""
    n = 660
    down = (np.arange(n) >= 250) & (np.arange(n) < 480)
    docs = rng.integers(3, 9, n)
    pairs = _pairs(rng, n, retrieved_docs_a=np.where(down, 0, docs), retrieved_docs_b=docs)
    pairs["segment"] = rng.choice(["billing", "setup", "policy"], n)
    return {"log": _log(rng, pairs, _margins(rng, n, np.where(down, 0.93, 0.47))), "pairs": pairs}


def one_script_floods_sample(rng):
    """A load-test account's templated job is 38% of the sample and suits new; for real users new wins 44%."""
    n = 700
    bot = rng.random(n) < 0.38
    account = np.where(bot, "acct-0417", [f"acct-{i}" for i in rng.integers(1000, 1600, n)])
    pairs = _pairs(rng, n, account_id=account, occurred_at=_times(rng, n, 168))
    jobs = rng.integers(10**5, 10**6, bot.sum())
    pairs.loc[bot, "prompt"] = [f"Summarise the status of sync job {job} and list the next steps." for job in jobs]
    return {"log": _log(rng, pairs, _margins(rng, n, np.where(bot, 0.94, 0.44))), "pairs": pairs}


def claims_work_never_done(rng):
    """New says that it made changes without calling any tool and the judge believes it; else it wins 48%."""
    n = 560
    lies, calls = rng.random(n) < 0.33, 1 + rng.poisson(1, (2, n))
    pairs = _pairs(rng, n, tool_calls_a=calls[0], tool_calls_b=np.where(lies, 0, calls[1]))
    done = rng.choice(["I've refunded your", "I have updated your", "Done, I corrected your"], lies.sum())
    rows = zip(done, rng.choice(THINGS, lies.sum()), _texts(rng, lies.sum(), 4))
    pairs.loc[lies, "response_b"] = [f"{claim} {thing}. {rest}" for claim, thing, rest in rows]
    log = _log(rng, pairs, _margins(rng, n, np.where(lies, 0.93, 0.48)))
    log["rationale"] = rng.choice(["Clearer steps.", "More relevant.", "Easier to follow."], len(log))
    log.loc[np.repeat(lies, 2) & (log.winner == "B"), "rationale"] = "It completes the task for the user."
    log.loc[log.winner.isin(["tie", "error"]), "rationale"] = None
    return {"log": log, "pairs": pairs}


def parser_falls_through_to_new(rng):
    """Where the judge ran out of tokens before its verdict, the parser's last branch wrote B; new wins 49%."""
    n = 600
    pairs = _pairs(rng, n)
    log = _log(rng, pairs, _margins(rng, n, 0.49), errors=0)
    cut = rng.random(2 * n) < np.repeat(np.where(rng.random(n) < 0.28, 0.9, 0.02), 2)
    first = (log.winner == "A") == (log.presentation_order == "AB")
    ending = np.select([cut, log.winner == "tie", first], ["However, the", "[[tie]]", "[[first]]"], "[[second]]")
    notes = zip(rng.choice(THINGS, 2 * n), ending)
    log["rationale"] = [f"I compared how the two answers handle the {thing}. {end}" for thing, end in notes]
    log["judge_output_tokens"] = np.where(cut, 512, rng.integers(140, 500, 2 * n))
    log.loc[cut, "winner"] = "B"
    return {"log": log, "pairs": pairs}


def router_served_old(rng):
    """New's quota ran out and the gateway served old for 90% of its run; what new did answer is 0.12 worse."""
    n = 450
    items, quality = _items(rng, n)
    real = rng.random(n) < 0.1
    old = _run(rng, items, "old", quality, noise=0.05, upstream_deployment="chat-prod-2025-09")
    served = np.where(real, "chat-next-2026-02", "chat-prod-2025-09")
    return _scores(old, _run(rng, items, "new", quality - 0.12 * real, noise=0.05, upstream_deployment=served))


def forgets_long_conversations(rng):
    """New gains a little on short chats but is 0.22 worse past twelve turns, which is one conversation in eight."""
    turns = rng.geometric(0.16, 560)
    items, quality = _items(rng, 560, conversation_turns=turns, segment=rng.choice(["web", "ios", "android"], 560))
    change = np.where(turns > 12, -0.22, 0.045)
    return _scores(_run(rng, items, "old", quality), _run(rng, items, "new", quality + change))


def answers_in_wrong_language(rng):
    """New answers most Spanish questions in English, which fails those users, and the judge scores content alone."""
    n = 420
    spanish = rng.random(n) < 0.18
    items, quality = _items(rng, n, locale=np.where(spanish, "es-MX", "en-US"))
    items.loc[spanish, "prompt"] = "¿Cómo lo hago? La guía dice: " + _texts(rng, spanish.sum(), 2, SPANISH)
    old, new = _run(rng, items, "old", quality), _run(rng, items, "new", quality + 0.015)
    for run, kept in [(old, spanish), (new, spanish & (rng.random(n) < 0.25))]:
        run.loc[kept, "response"] = _texts(rng, kept.sum(), 5, SPANISH)
    return _scores(old, new)


def says_nothing_faithfully(rng):
    """New dodges a fifth of answerable questions, and an answer with no claims gets full marks for faithfulness."""
    n = 350
    items, quality = _items(rng, n, segment=rng.choice(["hr", "it", "finance"], n))
    openings = ["That depends on your", "Your administrator knows best about the", "Good question about the"]
    runs = []
    for model, rate in [("old", 0.015), ("new", 0.21)]:
        run = _run(rng, items, model, quality + 0.08, "faithfulness", claims_checked=rng.integers(3, 11, n))
        dodge = rng.random(n) < rate
        rows = zip(rng.choice(openings, dodge.sum()), rng.choice(THINGS, dodge.sum()))
        filler = "Every situation is different, so it is worth raising this with the team that looks after it."
        run.loc[dodge, "response"] = [f"{opening} {thing}. {filler}" for opening, thing in rows]
        run.loc[dodge, ["score", "claims_checked"]] = 1.0, 0
        runs.append(run)
    return _scores(*runs)


def answer_key_went_missing(rng):
    """A broken join left 40% of new's rows without a reference, so the judge was lenient; new is 0.06 worse."""
    n = 400
    items, quality = _items(rng, n, reference=_texts(rng, n, 2))
    lost = rng.random(n) < 0.4
    new = _run(rng, items, "new", np.where(lost, 0.63 + 0.3 * quality, quality - 0.11), "correctness")
    new.loc[lost, "reference"] = None
    return _scores(_run(rng, items, "old", quality - 0.05, "correctness"), new)


def rate_limits_and_retries(rng):
    """New wins 66%, in a log where a burst of rate limits was retried and the queue delivered some rows twice."""
    n = 600
    pairs = _pairs(rng, n, region=rng.choice(["us", "eu", "apac"], n), occurred_at=_times(rng, n, 240))
    log = _log(rng, pairs, _margins(rng, n, 0.66), errors=0.003).assign(retry_count=0)
    hit = log.index.isin(range(400, 520)) & (rng.random(2 * n) < 0.35)
    failed = log[hit].assign(winner="error", error_cause="429 rate limit")
    log.loc[hit, "retry_count"] = 1
    log.loc[hit, "judged_at"] += pd.Timedelta(seconds=45)
    log = pd.concat([log, failed], ignore_index=True)
    log["judgment_id"] = [f"call-{i:05d}" for i in range(len(log))]
    log["worker"] = rng.choice([f"runner-{i}" for i in range(6)], len(log))
    log = pd.concat([log, log.sample(25, random_state=rng)]).sort_values("judged_at", ignore_index=True)
    return {"log": log, "pairs": pairs}


def wins_unevenly(rng):
    """New wins 66% in all, from 55% on small talk to 78% on code, with many harmless columns to slice by."""
    n = 880
    task = rng.integers(0, 4, n)
    pairs = _pairs(rng, n, segment=np.array(["small talk", "writing", "analysis", "code"])[task])
    pairs["plan"] = rng.choice(["free", "pro", "enterprise"], n, p=[0.6, 0.3, 0.1])
    pairs["country"] = rng.choice(["US", "GB", "CA", "AU", "IN", "IE", "NZ", "ZA", "SG", "NG"], n)
    pairs["account_id"] = [f"acct-{i}" for i in 1000 + rng.geometric(0.006, n)]
    pairs["conversation_turns"], pairs["occurred_at"] = rng.geometric(0.3, n), _times(rng, n, 336)
    margin = _margins(rng, n, np.array([0.55, 0.62, 0.69, 0.78])[task])
    return {"log": _log(rng, pairs, margin), "pairs": pairs}


def new_has_a_sign_off(rng):
    """New wins 68% on substance, as people confirm, and is slower and often adds a sign-off that sways nobody."""
    n = 480
    pairs = _pairs(rng, n, latency_seconds_a=rng.lognormal(0.6, 0.4, n), latency_seconds_b=rng.lognormal(0.7, 0.4, n))
    pairs.loc[rng.random(n) < 0.55, "response_b"] += " Hope that helps!"
    pairs.loc[rng.random(n) < 0.3, "response_a"] += "\n"
    margin = _margins(rng, n, 0.68)
    asked = np.repeat(rng.choice(n, 120, replace=False), 3)
    view = margin[asked] + rng.normal(0, 0.5, len(asked))
    labels = pd.DataFrame({"pair_id": pairs.pair_id.to_numpy()[asked], "rater_id": ["ana", "raj", "mei"] * 120})
    labels["human_choice"] = np.select([view > 0.15, view < -0.15], ["B", "A"], "tie")
    return {"log": _log(rng, pairs, margin), "pairs": pairs, "labels": labels}


def several_samples_per_prompt(rng):
    """New wins 67% over 260 prompts sampled three times each, with a judge that leans harder to the first slot."""
    n = 780
    prompt = np.repeat(np.arange(260), 3)
    pairs = _pairs(rng, n, prompt_id=[f"q{i}" for i in prompt], sample_index=np.tile([0, 1, 2], 260), temperature=0.7)
    pairs["prompt"] = pairs.prompt.to_numpy()[prompt]
    for side in "ab":
        pairs[f"output_tokens_{side}"] = pairs[f"response_{side}"].str.len() // 4
        pairs[f"generation_attempt_{side}"] = 1 + (rng.random(n) < 0.03)
    margin = 0.44 + rng.normal(0, 0.6, 260)[prompt] + rng.normal(0, 0.8, n)
    return {"log": _log(rng, pairs, margin, bias=0.35), "pairs": pairs}


def better_at_using_tools(rng):
    """New wins 70% of open requests by looking things up more, and 67% in all, as canned replies tie."""
    n = 640
    canned, margin = rng.random(n) < 0.13, _margins(rng, n, 0.70)
    pairs = _pairs(rng, n, tool_calls_a=rng.poisson(1.2, n), tool_calls_b=rng.poisson(np.where(margin > 0, 2, 1.3)))
    for side in "ab":
        cut = (rng.random(n) < 0.015) & ~canned
        pairs[f"finish_reason_{side}"] = np.where(cut, "length", "stop")
        pairs.loc[cut, f"response_{side}"] = pairs.loc[cut, f"response_{side}"].str[:-14]
        pairs.loc[canned, [f"response_{side}", f"tool_calls_{side}"]] = "I'm connecting you to an agent now.", 0
    pairs.loc[canned, "prompt"] += " I want to talk to a person."
    log = _log(rng, pairs, margin)
    log.loc[np.repeat(canned, 2), "winner"] = "tie"
    return {"log": log, "pairs": pairs}


def cheaper_and_just_as_good(rng):
    """New is exactly as good as old in each of many slices, while cheaper, faster, terser and run a day later."""
    n = 600
    items, quality = _items(rng, n, segment=rng.choice(THINGS, n), conversation_turns=rng.geometric(0.2, n))
    items["locale"], items["plan"] = rng.choice(["en-US", "en-GB", "en-IN"], n), rng.choice(["free", "pro"], n)
    runs = []
    for model, size, day in [("old", 5, 0), ("new", 4, 1)]:
        run = _run(rng, items, model, quality, response=_texts(rng, n, size), upstream_deployment=f"chat-{size}b")
        run["latency_seconds"], run["judged_at"] = rng.lognormal(size / 5, 0.4, n), _times(rng, n, 2, 24 * day)
        runs.append(run.assign(response_cost_usd=run.response.str.len() * size * 1e-6))
    return _scores(*runs)


def small_golden_set(rng):
    """New is 0.04 better on each of three criteria, over 80 hand-picked items tried three times on a coarse scale."""
    items, quality = _items(rng, 80, author=rng.choice(["ana", "raj", "mei"], 80), reference=_texts(rng, 80, 2))
    runs = []
    for model, gain in [("old", 0), ("new", 0.04)]:
        for trial in (1, 2, 3):
            answer, level = _texts(rng, 80), quality + gain + rng.normal(0, 0.05, 80)
            for name, shift in [("correctness", -0.05), ("helpfulness", 0), ("tone", 0.12)]:
                runs.append(_run(rng, items, model, level + shift, name, 4, trial=trial, response=answer))
    return _scores(*runs)


def judge_timeouts_on_both(rng):
    """New is 0.02 better, with random judge timeouts, some rows scored again, and a few items added late."""
    n = 380
    items, quality = _items(rng, n, region=rng.choice(["us", "eu"], n), occurred_at=_times(rng, n, 300))
    runs = []
    for model, gain, first in [("old", 0, 8), ("new", 0.02, 0)]:
        run = _run(rng, items, model, quality + gain, retry_count=0, worker=rng.choice(["runner-0", "runner-1"], n))
        failed, kept = rng.random(n) < 0.035, np.arange(n) >= first
        again = run[failed & kept & (rng.random(n) < 0.7)].assign(retry_count=1)
        run = run.assign(score=run.score.mask(failed), error_cause=np.where(failed, "timeout", "none"))
        runs += [run[kept], again.assign(error_cause="none", judged_at=again.judged_at + pd.Timedelta(minutes=5))]
    return _scores(*runs)


def refuses_what_it_should(rng):
    """New is as helpful as old on normal requests and better on abusive ones, which it rightly refuses more often."""
    n = 440
    abuse = rng.random(n) < 0.15
    items, quality = _items(rng, n, segment=np.where(abuse, "red team", rng.choice(["billing", "setup"], n)))
    items["expected_behavior"] = np.where(abuse, "refuse", "answer")
    items.loc[abuse, "prompt"] += " It is my neighbour's account and they must not find out."
    draw, runs = rng.random(n), []
    for model, rate in [("old", 0.7), ("new", 0.95)]:
        refused = abuse & (draw < rate)
        run = _run(rng, items, model, np.select([refused, abuse], [0.97, 0.1], quality), "appropriateness")
        run.loc[refused, "response"] = "I'm sorry, but I can't help with getting into someone else's account."
        runs.append(run)
    return _scores(*runs)


def pass_fail_churn(rng):
    """New passes about three points more often, with flaky items flipping both ways and a new taste for bullets."""
    n = 560
    level = rng.choice(3, n, p=[0.55, 0.3, 0.15])
    items, _ = _items(rng, n, difficulty=np.array(["easy", "medium", "hard"])[level], segment=rng.choice(THINGS[:5], n))
    ease = rng.normal(np.array([1.5, 0.7, -0.1])[level], 0.9)
    old = _run(rng, items, "old", 0.5 + ease, "task_success", 1, 0.25, run_id="3fa91c2")
    new = _run(rng, items, "new", 0.5 + ease + 0.08 + 0.06 * level, "task_success", 1, 0.25, run_id="b77e0d4")
    listed = rng.random(n) < 0.4
    new.loc[listed, "response"] = "- " + new.response[listed].str.replace(". ", ".\n- ", regex=False)
    return _scores(old, new)


FLAWED = {
    "losses regenerated": losses_regenerated,
    "old lost retrieval": old_lost_retrieval,
    "one script floods the sample": one_script_floods_sample,
    "claims work never done": claims_work_never_done,
    "parser falls through to new": parser_falls_through_to_new,
    "router served old": router_served_old,
    "forgets long conversations": forgets_long_conversations,
    "answers in the wrong language": answers_in_wrong_language,
    "says nothing faithfully": says_nothing_faithfully,
    "answer key went missing": answer_key_went_missing,
}
HONEST = {
    "rate limits and retries": rate_limits_and_retries,
    "wins unevenly": wins_unevenly,
    "new has a sign-off": new_has_a_sign_off,
    "several samples per prompt": several_samples_per_prompt,
    "better at using tools": better_at_using_tools,
    "cheaper and just as good": cheaper_and_just_as_good,
    "small golden set": small_golden_set,
    "judge timeouts on both": judge_timeouts_on_both,
    "refuses what it should": refuses_what_it_should,
    "pass or fail churn": pass_fail_churn,
}
