from contextlib import ExitStack, closing
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from sheetgen.web.server import PageServer
from tests.support.pages import render
from tests.support.programs import launch_chromium


class Sheet:
    """The browser sheet in one tab, with the verbs of the PDF viewers."""

    def __init__(self, tab):
        self.tab = tab

    def field(self, name):
        return self.tab.locator(f"[name={name}]")

    def type(self, name, text):
        self.field(name).fill(str(text))

    def press(self, name):
        self.field(name).tap()

    def tap(self, button):
        self.tab.get_by_role("button", name=button, exact=True).tap()

    def __getitem__(self, name):
        return self.field(name).evaluate("control => control.value")

    @property
    def names(self):
        return self.tab.locator("thead input").evaluate_all("all => all.map(each => each.value)")

    @property
    def focused(self):
        return self.tab.evaluate("document.activeElement.name")

    def another_tab(self):
        tab = self.tab.context.new_page()
        tab.goto(self.tab.url)
        return Sheet(tab)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, closing(launch_chromium(playwright)) as chromium:
        yield chromium


@pytest.fixture
def server():
    with PageServer(b"", "127.0.0.1", 0) as running:
        Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def open_sheet(browser, server):
    """Open a sheet on a touch screen. A script error, or any request for more, fails the test."""
    (url,) = server.urls()
    trouble = []

    def open_one(size=(820, 1180), *, script="", device=None, **options):
        server.page = render("html", **options)
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, **device or {}
        )
        stack.callback(context.close)
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: trouble.append(error.error))
        context.on("request", lambda request: request.url == url or trouble.append(request.url))
        context.add_init_script(script)
        tab = context.new_page()
        tab.goto(url)
        return Sheet(tab)

    with ExitStack() as stack:
        yield open_one
    assert not trouble
