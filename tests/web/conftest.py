from contextlib import ExitStack
from functools import partial
from threading import Thread

import pytest

from sheetgen.web.server import PageServer
from tests.support import browsers
from tests.support.browsers.sheet import TABLET, ChromiumSheet, Sheet
from tests.support.pages import render


@pytest.fixture(scope="package")
def chromium():
    with browsers.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def webkit():
    with browsers.webkit() as browser:
        yield browser


@pytest.fixture
def server():
    with PageServer({}.get, "127.0.0.1", 0) as running:
        Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def serve_in(server):
    """Serve a sheet, and open it in a tab that closes with the test."""

    def serve(new_tab, size, options):
        server.find = {"/": render("html", **options)}.get
        return stack.enter_context(new_tab(*server.urls(), size))

    with ExitStack() as stack:
        yield serve


@pytest.fixture
def open_sheet(chromium, serve_in):
    """Open a sheet in Chromium, on a touch screen. Each call is another device."""

    def open_one(size=TABLET, *, touch=True, script="", device=None, **options):
        new_tab = partial(chromium.tab, touch=touch, script=script, **device or {})
        return ChromiumSheet(serve_in(new_tab, size, options))

    return open_one


@pytest.fixture
def serve_again(server):
    """Put another sheet at the same address."""

    def serve(sheet, **options):
        server.find = {"/": render("html", **options)}.get
        sheet.window.reload()

    return serve


@pytest.fixture(params=["touch", "webkit"])
def open_anywhere(request):
    """Open a sheet in each engine: Chromium by "touch" (or by "mouse"), and WebKit by mouse."""
    if request.param == "webkit":
        new_tab = request.getfixturevalue("webkit").tab
    else:
        new_tab = partial(request.getfixturevalue("chromium").tab, touch=request.param == "touch")
    serve = request.getfixturevalue("serve_in")
    return lambda size=TABLET, **options: Sheet(serve(new_tab, size, options))
