"""The pages as a Space shows them: over https, behind a proxy, in another site's frame."""

import pytest
from support.browser import API, SQL, Visitor, serving
from support.proxy import PREFIX, running_proxy

LEAK = [{"platform_fee": "number"}]
SANDBOX = "allow-scripts allow-same-origin allow-forms allow-downloads allow-modals"


def framing_page(port):
    source = f"https://127.0.0.1:{port}{PREFIX}/?__theme=light"
    return f'<iframe src="{source}" sandbox="{SANDBOX}" width="1200" height="700"></iframe>'


@pytest.mark.parametrize(
    ("name", "button", "shown", "spent"),
    [("api", "Grade", "#reach .forbidden", "1 of 7"), ("sql", "Run", ".rows", "Attempt 2 of 7")],
)
@pytest.mark.parametrize("site", ["localhost", "127.0.0.1"], ids=["another site", "its own site"])
def test_in_a_frame_behind_a_proxy(request, browser, tmp_path, site, name, button, shown, spent):
    with running_proxy(request.getfixturevalue(name), tmp_path, framing_page) as port:
        host = f"https://{site}:{port}/host"
        visitor = Visitor(browser, host, ignore_https_errors=True)
        with visitor.page.context:
            visitor.view = visitor.page.frame_locator("iframe")
            visitor.page.goto(host)
            visitor.arrived()
            visitor.at("#reset-toggle").click()
            visitor.at("[name=max_attempts]").fill("7")
            visitor.click("New episode")
            if name == "api":
                visitor.paste([{"method": "GET", "path": "/orders", "response_body": LEAK}])
            visitor.click(button)
            visitor.arrived(shown)

            visitor.view.get_by_role("link", name="Schemas").click()
            visitor.sees("body", '"reset"')
            visitor.at("body").evaluate("() => history.back()")
            visitor.arrived(shown)
            visitor.sees("#attempt", spent)

            # Whether another site's frame may store anything is a setting of the browser.
            visitor.reload()
            if site == "127.0.0.1" or not visitor.was_asked_to_stay:
                visitor.sees("#attempt", spent)

    # Chromium remarks that a sandbox doesn't hold a frame of the same origin.
    assert [it for it in visitor.faults if "sandbox attribute" not in str(it)] == []
    base = f"://127.0.0.1:{port}{PREFIX}/"
    others = {it for it in visitor.addresses if not it.startswith(f"https{base}")}
    assert others == {host, f"wss{base}ws"}


@pytest.mark.parametrize("enabled", ["true", "false"])
@pytest.mark.parametrize(("package", "button"), [(API, "Grade"), (SQL, "Run")])
def test_enable_web_interface_changes_nothing(visit, package, button, enabled):
    with serving(package, ENABLE_WEB_INTERFACE=enabled) as server:
        visitor = visit(server.url)
        visitor.click(button)
        visitor.sees(".figure >> visible=true", "0.")
