"""Writes the input judge_topics: clusters of the labelled prompts, and of the judge's disagreements with people."""

import csv
import json
from pathlib import Path
from typing import TYPE_CHECKING

from mirror_judge import database
from mirror_judge.database import Row
from mirror_judge.explain.clusters import find_clusters, top_terms
from mirror_judge.explain.embedding import Embedder
from mirror_judge.project import CASE_KEYS, MirrorJudgeError, query

if TYPE_CHECKING:
    from mirror_judge.runner.endpoint import Endpoint

COLUMNS = [*CASE_KEYS, "kind", "topic", "membership", "fix"]


def reasons(case: Row) -> str:
    """The rationales of the calls that went against people."""
    found = [
        call["rationale"]
        for call in json.loads(case["rationales"] or "[]")
        if call["verdict"] not in ("error", case["human_verdict"])
        and any(contract.items() <= call.items() for contract in case["wrong"])
    ]
    return " ".join(found[:2])


def texts_of(case: Row) -> str:
    return " ".join(case[name][:600] for name in ("prompt", "response", "response_a", "response_b") if case[name])


def topics(kind: str, cases: list[Row], texts: list[str], embedder: Embedder, writer: "Endpoint | None") -> list[Row]:
    cases, texts = [case for case, text in zip(cases, texts, strict=True) if text], [text for text in texts if text]
    clusters = find_clusters(embedder.embed(texts)) if texts else []
    named = [{"name": name} for name in top_terms(texts, clusters)] if clusters else []
    if writer:
        from mirror_judge.explain.writer import names_and_fixes

        written = names_and_fixes(writer, [[texts[place] for place in cluster.core] for cluster in clusters])
        named = [terms | words for terms, words in zip(named, written, strict=True)]
    rows, taken = [], set()
    for number, (cluster, words) in enumerate(zip(clusters, named, strict=True), 1):
        topic = f"{words['name']} ({number})" if words["name"] in taken else words["name"]
        taken.add(topic)
        about = {"kind": kind, "topic": topic, "fix": words.get("fix")}
        rows += [cases[place] | about | {"membership": membership} for place, membership in cluster.members]
    return rows


def write(db: Path, path: Path, embedder: Embedder, writer: "Endpoint | None", of_judge: str | None) -> list[Row]:
    with database.reading(db) as connection:
        cases = database.rows(connection, query("labeled_cases"), {"judge": of_judge})
    if not any(map(texts_of, cases)) and not any(case["rationales"] for case in cases):
        raise MirrorJudgeError("No labelled case has texts. Name the log, --labels and the texts, such as --pairs.")
    wrong = [case for case in cases if case["wrong"]]
    signatures = [reasons(case) for case in wrong]
    if writer:
        from mirror_judge.explain import writer as model

        signatures = [
            new or old for new, old in zip(model.signatures(writer, wrong, signatures), signatures, strict=True)
        ]
    # A bare verdict says nothing, and rationales beside texts would cluster by which of the two they are.
    if 2 * sum(len(text) > 20 for text in signatures) < len(signatures):
        signatures = [texts_of(case) for case in wrong]
    rows = topics("prompt", cases, [case["prompt"] or "" for case in cases], embedder, writer)
    rows += topics("failure", wrong, signatures, embedder, writer)
    if rows:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", newline="", encoding="utf-8") as file:
            table = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
            table.writeheader()
            table.writerows(rows)
    return rows
