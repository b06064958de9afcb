"""The alerts, as a person reads them."""

from mirror_judge.answering.document import Block, Code, Paragraph
from mirror_judge.answering.summary import notes
from mirror_judge.answering.wording import (
    DEMO,
    MOST_ROWS,
    Columns,
    alert_title,
    command,
    counted,
    ending,
    labelling,
    series_name,
    table,
)
from mirror_judge.database import Row
from mirror_judge.monitoring import LEAST_DAYS, Watch, reasons

OWN_FIGURES = Paragraph("These win rates can differ from a launch's, which may cover other days or use another judge.")


def acknowledgement(alert: Row) -> str:
    opened = f"The alert opened on {alert['opened_on']}. " * (alert["opened_on"] != alert["first_day"])
    return f"{opened}To acknowledge it, add judge_accepted_alerts: [{alert['alert_id']}] to your settings."


def in_full(alert: Row, database: str) -> list[Block]:
    blocks: list[Block] = [
        Paragraph(alert_title(alert), "heading"),
        Paragraph(alert["message"], "item"),
        Paragraph(f"Next: {alert['remedy']}", "item"),
        *labelling(database, has_texts=False) * (alert["kind"] == "calibration_overdue"),
        Paragraph(acknowledgement(alert), "item"),
    ]
    if alert["cases_query"]:
        blocks += [
            Paragraph(f"Its cases, in {command('sql', database).text}:", "item"),
            Code(alert["cases_query"] + ";"),
        ]
    return blocks


def series_table(watch: Watch) -> list[Block]:
    def figure(row: Row, name: str) -> str:
        # The nudge rounds a half as the marts' sentences do.
        return "" if row[name] is None else format(row[name] + 1e-9, ".1%" if row["incumbent_model"] else ".2f")

    columns: Columns = {
        "Series": series_name,
        "Figure": lambda row: (
            f"win rate against {row['incumbent_model']}" if row["incumbent_model"] else "mean score, 0 to 1 (best)"
        ),
        "Latest day": lambda row: row["last_day"],
        "Earlier weeks": lambda row: figure(row, "earlier_mean"),
        "Last 7 days": lambda row: figure(row, "week_mean"),
    }
    # An alert gives its series' figures from the day of the drop, which a week's mean would only blur.
    fallen = {alert["series_id"] for alert in watch.open_alerts if alert["kind"] in ("score_drop", "winrate_drop")}
    lasting = [row for row in watch.series if row["day_count"] >= LEAST_DAYS]
    shown = [row for row in lasting if row["series_id"] not in fallen]
    blind = [text for _, text in reasons([row for row in lasting if row["status"] != "watched"])]
    short = len(watch.series) - len(lasting)
    return [
        *(table(shown, columns, "judge_series") if shown else []),
        *[OWN_FIGURES] * any(row["incumbent_model"] for row in shown),
        *notes("Not watched:", [text for text in blind if text not in watch.doubts]),
        *[Paragraph(f"The table judge_series has {short:,} more series, with under {LEAST_DAYS} days.")]
        * bool(short and lasting),
    ]


def heading(watch: Watch) -> str:
    if watch.open_alerts:
        return f"{counted(len(watch.open_alerts), 'open alert')}."
    watched = sum(row["status"] == "watched" for row in watch.series)
    return "Cannot tell whether all is well." if watch.doubts else f"No open alert in {watched:,} watched series."


def blocks(watch: Watch) -> list[Block]:
    alerts = watch.open_alerts
    found: list[Block] = [*[DEMO] * watch.is_demo, Paragraph(heading(watch), "heading")]
    found += [block for alert in alerts[:MOST_ROWS] for block in in_full(alert, watch.database)]
    found += [Paragraph(f"The table judge_alerts has {len(alerts) - MOST_ROWS:,} more.")] * (len(alerts) > MOST_ROWS)
    found += notes("What could not be told:", watch.doubts) + series_table(watch)
    closed = len(watch.alerts) - len(alerts)
    past = f"The table judge_alerts has {closed:,} that closed or were acknowledged." * bool(closed)
    return [*found, *notes("Warnings:", watch.warnings), *ending(watch.database, past)]
