"""The interval, written a second time from its definition."""

import numpy as np
import pandas as pd
from scipy import stats


def clustered_variance(values, prompts):
    groups = pd.Series(np.asarray(values, float)).groupby(np.asarray(prompts)).agg(["sum", "size"])
    residuals = groups["sum"] - np.mean(values) * groups["size"]
    return len(groups) / (len(groups) - 1) * (residuals**2).sum() / len(values) ** 2


def effective_size(values, prompts, is_by_spread_alone=False):
    groups = pd.Series(np.asarray(values, float)).groupby(np.asarray(prompts))
    count, usual_size = len(values), (groups.size() ** 2).sum() / len(values)
    if groups.ngroups == 1 or np.var(values) < 1e-12:
        return count / usual_size
    within = (groups.var(ddof=0) * groups.size()).sum() / max(1, count - groups.ngroups)
    correlation = 0 if is_by_spread_alone else max(0, 1 - within / np.var(values))
    by_spread = clustered_variance(values, prompts) / (np.var(values, ddof=1) / count)
    return count / max(1, by_spread, 1 + (usual_size - 1) * correlation)


def critical_value(prompts, level=0.95):
    sizes = pd.Series(list(prompts)).value_counts()
    effective = sizes.sum() ** 2 / (sizes**2).sum()
    return (stats.norm if effective >= 30 else stats.t(max(1, effective - 1))).ppf((1 + level) / 2)


def interval(values, prompts, level=0.95, is_by_spread_alone=False):
    values = np.asarray(values, float)
    size = effective_size(values, prompts, is_by_spread_alone)
    centre = (values.mean() * size + 1) / (size + 2)
    deviation = np.sqrt(((values**2).mean() * size + 1) / (size + 2) - centre**2)
    reach = critical_value(prompts, level) * deviation / np.sqrt(size + 2)
    return max(0, centre - reach), min(1, centre + reach)
