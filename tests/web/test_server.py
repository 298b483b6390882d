from http.client import HTTPConnection
from pathlib import Path

import ifaddr
import pytest
import segno

from sheetgen.web.server import PageServer


def request(server, path, method="GET"):
    connection = HTTPConnection(*server.server_address, timeout=30)
    connection.request(method, path)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_it_serves_one_page_and_nothing_else(server):
    server.find = {"/": b"the sheet"}.get
    Path("private.txt").write_text("private")
    assert request(server, "/?from=qr") == (200, b"the sheet")
    assert request(server, "/", "HEAD") == (200, b"")
    assert request(server, "/private.txt")[0] == request(server, "/../private.txt")[0] == 404
    assert request(server, "/", "POST")[0] == 501


def test_a_busy_port(run, server):
    port = server.server_address[1]
    done = run("serve", "--port", port)
    assert done.exit_code == 1
    assert f"port {port} is in use" in done.stderr
    assert "saved games stay with the old one" in " ".join(done.stderr.split())


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(("--host", "tablet"), "not an IP address"), (("--copies", "2"), "does not work with HTML")],
)
def test_bad_options(run, arguments, says):
    assert says in run("serve", *arguments).stderr


def test_a_network_gets_its_address_and_a_qr_code(run, monkeypatch, capsys):
    """With made-up interfaces, and a socket that is never bound."""
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.0.9", "192.168.1.20"]
    adapter = ifaddr.Adapter("net", "net", [ifaddr.IP(each, 24, "net") for each in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    for method in ("server_bind", "server_activate", "serve_forever"):
        monkeypatch.setattr(PageServer, method, lambda _: None)
    output = run("serve", "--host", "0.0.0.0").output
    segno.make("http://192.168.1.20:8765/").terminal(compact=True)
    assert output.startswith(
        "The sheet is at http://192.168.1.20:8765/\n        or at http://172.17.0.1:8765/\n"
        + capsys.readouterr().out
    )
