"""The interval, written a second time from its definition."""

import numpy as np
import pandas as pd
from scipy import stats


def clustered_variance(values, prompts):
    groups = pd.Series(np.asarray(values, float)).groupby(np.asarray(prompts)).agg(["sum", "size"])
    residuals = groups["sum"] - np.mean(values) * groups["size"]
    return len(groups) / (len(groups) - 1) * (residuals**2).sum() / len(values) ** 2


def effective_size(values, prompts):
    clusters = len(set(prompts))
    if clusters == 1 or np.var(values) < 1e-12:
        return clusters
    return len(values) / max(1, clustered_variance(values, prompts) / (np.var(values, ddof=1) / len(values)))


def critical_value(prompts, level=0.95):
    sizes = pd.Series(list(prompts)).value_counts()
    effective = sizes.sum() ** 2 / (sizes**2).sum()
    return (stats.norm if effective >= 30 else stats.t(max(1, effective - 1))).ppf((1 + level) / 2)


def interval(values, prompts, level=0.95):
    values = np.asarray(values, float)
    size = effective_size(values, prompts)
    centre = (values.mean() * size + 1) / (size + 2)
    deviation = np.sqrt(((values**2).mean() * size + 1) / (size + 2) - centre**2)
    reach = critical_value(prompts, level) * deviation / np.sqrt(size + 2)
    return max(0, centre - reach), min(1, centre + reach)
