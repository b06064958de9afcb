"""The simulator's settings, and what is wrong with them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Setting:
    label: str
    default: int
    least: int
    most: int


SETTINGS = {
    "truth": Setting("B's true win rate (%)", 55, 0, 100),
    "bias": Setting("Bias for the first shown (percentage points)", 20, -50, 50),
    "pairs": Setting("Pairs", 500, 1, 10_000_000),
}


def read(given: dict[str, str]) -> tuple[dict[str, float], list[str]]:
    values, faults = {}, []
    for name, setting in SETTINGS.items():
        try:
            values[name] = float(given.get(name, setting.default))
        except ValueError:
            values[name] = float("nan")
        if not setting.least <= values[name] <= setting.most:
            faults.append(f"{setting.label} needs a number from {setting.least} to {setting.most:,}.")
    return values, faults
