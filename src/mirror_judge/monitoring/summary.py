"""The alerts, as a person reads them."""

from mirror_judge.answering.document import Block, Code, Paragraph
from mirror_judge.answering.summary import notes
from mirror_judge.answering.wording import MOST_ROWS, Columns, counted, table
from mirror_judge.database import Row
from mirror_judge.monitoring import LEAST_DAYS, Watch, name_of


def title(alert: Row) -> str:
    return f"{name_of(alert)}: {alert['kind'].replace('_', ' ')} since {alert['first_day']}"


def in_full(alert: Row) -> list[Block]:
    blocks: list[Block] = [
        Paragraph(title(alert), "heading"),
        Paragraph(alert["message"], "item"),
        Paragraph(f"Next: {alert['remedy']}", "item"),
        Paragraph(f"To acknowledge it, add judge_accepted_alerts: [{alert['alert_id']}] to your settings.", "item"),
    ]
    if alert["cases_query"]:
        blocks += [Paragraph("Its cases, in mirror-judge sql:", "item"), Code(alert["cases_query"] + ";")]
    return blocks


def series_table(series: list[Row]) -> list[Block]:
    def figure(row: Row, name: str) -> str:
        return "" if row[name] is None else format(row[name], ".1%" if row["incumbent_model"] else ".2f")

    columns: Columns = {
        "Series": lambda row: name_of(row) + f" against {row['incumbent_model']}" * bool(row["incumbent_model"]),
        "Latest day": lambda row: row["last_day"],
        "Earlier weeks": lambda row: figure(row, "earlier_mean"),
        "Last 7 days": lambda row: figure(row, "week_mean"),
        "Not watched": lambda row: row["status"] != "watched" and row["reason"],
    }
    lasting = [row for row in series if row["day_count"] >= LEAST_DAYS]
    short = len(series) - len(lasting)
    scale = [Paragraph("Mean scores in this table run from 0 to 1, with higher as better.")]
    scale *= any(not row["incumbent_model"] for row in lasting)
    return (table(lasting, columns, "judge_series") + scale if lasting else []) + [
        Paragraph(f"The table judge_series has {short:,} more, with under {LEAST_DAYS} days.")
    ] * bool(short and lasting)


def heading(watch: Watch) -> str:
    if watch.open_alerts:
        return f"{counted(len(watch.open_alerts), 'open alert')}."
    watched = sum(row["status"] == "watched" for row in watch.series)
    return "Cannot tell whether all is well." if watch.doubts else f"No open alert in {watched:,} watched series."


def blocks(watch: Watch) -> list[Block]:
    alerts = watch.open_alerts
    found: list[Block] = [Paragraph(heading(watch), "heading")]
    found += [block for alert in alerts[:MOST_ROWS] for block in in_full(alert)]
    found += [Paragraph(f"The table judge_alerts has {len(alerts) - MOST_ROWS:,} more.")] * (len(alerts) > MOST_ROWS)
    found += notes("What could not be told:", watch.doubts) + series_table(watch.series)
    ending = f"The result tables are in {watch.database}."
    ending += " They hold the demo, which is simulated." * watch.is_demo
    closed = len(watch.alerts) - len(alerts)
    ending += f" The table judge_alerts has {closed:,} that closed or were acknowledged." * bool(closed)
    ending += " For charts and each alert's cases, run mirror-judge dashboard and open /monitor."
    return [*found, *notes("Warnings:", watch.warnings), Paragraph(ending)]
