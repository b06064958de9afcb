"""Rules that hold on every page, on the demo and on a log that has a little of everything."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from browsing import held_client, links, panels, table, words

from mirror_judge import monitoring
from mirror_judge.pages import marts
from mirror_judge.pages.app import PAGES
from mirror_judge.pages.view import FILTERS, View

# These change which query runs. The values of the others only pick its rows.
TELLING = ("show", "result", "task", "status")


def kind_of(address):
    parts = urlsplit(address)
    given = parse_qs(parts.query)
    return parts.path, *sorted((name, given[name][0] if name in TELLING else "") for name in given)


def crawl(database, starts, each=1):
    """Follows `each` links of every kind in every panel, and gives the panels whose counts it has checked."""
    client, checked, seen = held_client(database), set(), {}
    for start in starts:
        page = client.get(start).text
        for name, (_, content) in panels(page).items():
            for address, text in links(content):
                is_count = bool(re.fullmatch("[0-9,]+", text)) and address.startswith("/cases?")
                tried = seen.setdefault((name, is_count, kind_of(address)), set())
                if len(tried) >= each or address in tried or not (is_count or each > 1):
                    continue
                tried.add(address)
                opened = client.get(address)
                assert opened.status_code == 200, address
                if is_count:
                    checked.add(name)
                    listed = sum(total for total, _ in panels(opened.text).values())
                    assert listed == int(text.replace(",", "")), (start, name, address)
    return checked


def starts_of(built):
    decisions = built.query(
        "from judge_decisions qualify row_number() over (partition by experiment_id order by answer_rank) = 1"
    )
    return [f"/decision?decision={one}" for one in decisions.comparison_id] + [f"/{page}" for page in PAGES]


def test_every_count_is_the_total_of_the_list_that_it_opens(showcase):
    starts = ["/decision?experiment=panel", "/decision?experiment=side+a", "/decision?experiment=live+pairs"]
    starts += ["/leaderboard", "/scores?experiment=scored", "/judge_audit?topic=sums", "/data_health"]
    assert crawl(showcase.database, starts) >= {
        *("answer", "tally", "segments", "suspects", "days", "judges", "ratings", "head_to_head", "score_comparisons"),
        *("score_means", "thresholds", "tradeoff", "agreement", "mistakes", "clusters", "findings", "drift", "errors"),
        *("floor", "accounting"),
    }


@pytest.mark.long
@pytest.mark.parametrize("source", ["demo", "showcase"])
def test_more_counts_and_every_other_kind_of_link(request, source):
    built = request.getfixturevalue(source)
    model = built.rows("judge_decisions")[0]["model_a"]
    narrowed = [f"/{page}?{urlencode({'candidate': model})}" for page in PAGES]
    assert len(crawl(built.database, narrowed + starts_of(built), each=4)) > 15


@pytest.mark.parametrize(
    "page", [*(f"/{page}?" for page in PAGES if page != "simulator"), "/cases?status=judge_error&"]
)
def test_every_filter_changes_every_panel_or_the_panel_says_that_it_does_not(showcase, page):
    client = held_client(showcase.database)
    whole = {name: words(content) for name, (_, content) in panels(client.get(page).text).items()}
    assert whole
    # Each of these has a pair or two, so a panel that obeys it cannot stay as it was.
    for name, value in {"experiment": "gap", "criterion": "rare", "judge": "rare-judge", "candidate": "rare-a"}.items():
        narrowed = client.get(page + urlencode({name: value})).text
        assert "Nothing matches" not in narrowed
        for panel, (_, content) in panels(narrowed).items():
            is_said = f"filter by {FILTERS[name]} does not apply" in content
            assert is_said or words(content) != whole.get(panel), (name, panel)


def test_every_model_and_judge_has_an_answer_on_the_home_page(showcase):
    with marts.reading(showcase.database, with_text=False) as (connection, _):
        choices = View(connection, "home", {}).choices
        for name in ("candidate", "judge"):
            for value in choices[name]:
                assert View(connection, "home", {name: value}).first("answers"), value


def test_an_alert_leads_to_the_same_cases_on_the_page_and_in_the_command(showcase):
    client = held_client(showcase.database)
    last = showcase.query("select max(last_day) as day from judge_series").day[0].date()
    alerts = [one for one in monitoring.read(showcase.database, None, last).alerts if one["kind"].endswith("_drop")]
    found = [address for address, text in links(client.get("/monitor").text) if text == "Its cases"]
    assert {(one["task"], one["segment_by"]) for one in alerts} >= {("pointwise", "locale"), ("pairwise", None)}
    for alert in alerts:
        (address,) = [one for one in found if urlencode({"experiment": alert["experiment_id"]}) + "&" in one]
        name, key = ("pairs", "pair_id") if alert["task"] == "pairwise" else ("items", "item_id")
        listed, queried = table(client, name, urlsplit(address).query), showcase.query(alert["cases_query"])
        assert sorted(row[key] for row in listed) == sorted(queried[key])
        if alert["segment_by"]:
            assert {int(row["item_id"]) % 4 for row in listed} == {0}
        else:
            assert listed[0]["score_B"] == "0.0"
