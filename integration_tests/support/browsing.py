"""Reading pages, through Flask's client and through Chromium."""

import csv
import functools
import html
import io
import re
import shutil
import threading
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from mirror_judge.pages import app, marts

HELD = ExitStack()


def client_of(database, labels=None):
    served = app.create(database, labels)
    served.testing = True
    return served.test_client()


@functools.cache
def held_client(database):
    """For a database that no test changes. It stays open, as it does for a report."""
    served = app.create(database, held=HELD.enter_context(marts.reading(database, with_text=True)))
    served.testing = True
    return served.test_client()


def words(page):
    return " ".join(html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page)).split())


def links(page):
    return [
        (html.unescape(address), words(text)) for address, text in re.findall(r'<a href="([^#].*?)".*?>(.*?)</a>', page)
    ]


def panels(page):
    """By id: the rows that a section has in all, and its HTML."""
    found = re.findall(r'(?s)<section id="(\w+)"(?: data-total="(\d+)")?[^>]*>(.*?)</section>', page)
    return {name: (int(total or 0), content) for name, total, content in found}


def table(client, name, query=""):
    return list(csv.DictReader(io.StringIO(client.get(f"/table/{name}.csv?{query}").data.decode("utf-8-sig"))))


@contextmanager
def tab_on(database, labels=None, width=1280):
    program = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    server = make_server("127.0.0.1", 0, app.create(database, labels), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=program)
            yield browser.new_page(base_url=f"http://127.0.0.1:{server.port}", viewport={"width": width, "height": 800})
    finally:
        server.shutdown()
