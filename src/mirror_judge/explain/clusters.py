"""Groups of texts that are near in meaning, and names for them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import HDBSCAN
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import CountVectorizer

from mirror_judge.explain.embedding import Vectors

SMALLEST, DIMENSIONS = 5, 10
# By how much the mean cosine among members must exceed that with other texts.
LEAST_COHESION = 0.15


@dataclass(frozen=True)
class Cluster:
    """Each text's place in the list with its membership, the firmest first. Only members of 0.5 or more count."""

    members: list[tuple[int, float]]

    @property
    def core(self) -> list[int]:
        return [place for place, membership in self.members if membership >= 0.5]


def dense_groups(vectors: Vectors, smallest: int) -> NDArray[np.int64]:
    """Each text's group, or -1. HDBSCAN calls most raw vectors noise, so they are reduced first."""
    reduced = PCA(min(DIMENSIONS, len(vectors) - 1), svd_solver="full").fit_transform(vectors)
    labels = np.full(len(vectors), -1)
    # Reduction also piles up unrelated texts. Such a pile is dropped, and its tight parts get a second chance.
    for selection in ("eom", "leaf"):
        found = HDBSCAN(
            max(smallest, len(vectors) // 60), min_samples=3, cluster_selection_method=selection, copy=True
        ).fit_predict(reduced)
        for inside in (found == label for label in range(found.max() + 1)):
            centre, size = vectors[inside].mean(0), inside.sum()
            among_members = (size * centre @ centre - 1) / (size - 1)
            if labels[inside].max() < 0 and among_members - centre @ vectors[~inside].mean(0) >= LEAST_COHESION:
                labels[inside] = labels.max() + 1
    return labels


def find_clusters(vectors: Vectors, smallest: int = SMALLEST) -> list[Cluster]:
    """Copies of a text count once."""
    distinct, copy_of = np.unique(vectors.round(4), axis=0, return_inverse=True)
    if len(distinct) < 2 * smallest:
        return []
    labels = dense_groups(distinct, smallest)
    if labels.max() < 0:
        return []
    centres = np.array([distinct[labels == label].mean(0) for label in range(labels.max() + 1)])
    nearness = distinct @ (centres / np.linalg.norm(centres, axis=1, keepdims=True)).T
    homes = np.where(labels < 0, nearness.argmax(1), labels)
    clusters = []
    for label in range(len(centres)):
        # 1 for the typical member or nearer, and 0 for a text no nearer than the typical outsider.
        inside, outside = np.median(nearness[labels == label, label]), np.median(nearness[labels != label, label])
        membership = np.clip((nearness[:, label] - outside) / max(inside - outside, 1e-6), 0, 1)
        members = [
            (place, round(float(membership[one]), 3)) for place, one in enumerate(copy_of) if homes[one] == label
        ]
        clusters.append(Cluster(sorted(members, key=lambda member: -member[1])))
    return sorted(clusters, key=lambda cluster: -len(cluster.core))


def top_terms(texts: list[str], clusters: list[Cluster]) -> list[str]:
    """The words that are common in each cluster, and rare outside it."""
    try:
        words = CountVectorizer(stop_words="english", binary=True, token_pattern=r"[^\W\d_]{3,}").fit(texts)
    except ValueError:
        return ["no words"] * len(clusters)
    counts, terms, names = words.transform(texts), words.get_feature_names_out(), []
    overall = np.asarray(counts.mean(0)).ravel()
    for cluster in clusters:
        share = np.asarray(counts[cluster.core].mean(0)).ravel()
        lift = share * np.log((share + 1e-9) / overall)
        names.append(", ".join(terms[np.argsort(-lift, kind="stable")[:3]]))
    return names
