"""A large design in the editor: its groups and its filter."""

from playwright.sync_api import expect

LARGE = {"problem_id": "g2-gym-l10-extend-1"}


def test_endpoints_are_grouped_by_their_resource(api, visit):
    visitor = visit(api.url)
    paths = ["/v1/orders", "/v1/dishes/{id}", "/v1/me/orders", "/shop/v2/orders:search", "/me", "/"]
    visitor.paste([{"method": "GET", "path": path} for path in paths])
    expect(visitor.at(".group strong")).to_have_text(["orders", "dishes", "me", "No resource"])
    visitor.sees(".group >> nth=0", "3 endpoints")

    visitor.endpoint(0).get_by_label("Path").fill("/v1/tips")
    visitor.page.keyboard.press("Control+Enter")
    visitor.sees("#status", "Attempt 1")
    expect(visitor.at(".group").first.get_by_label("Path")).to_be_focused()
    sent = [endpoint["path"] for endpoint in visitor.last("step")["endpoints"]]
    assert sent == ["/v1/tips", *paths[1:]]


def test_a_large_design_is_folded_except_where_it_needs_attention(api, visit):
    visitor = visit(api.url, query=LARGE)
    assert visitor.at(".endpoint").count() > 70
    assert visitor.at("#design").bounding_box()["height"] < 720
    visitor.paste([{"method": "GET", "path": "/v1/nonsense"}])
    expect(visitor.at(".endpoint:visible .route > code")).to_have_text(["/v1/nonsense"])
    visitor.click("Grade")
    visitor.sees(".group summary >> nth=0", "findings")
    expect(visitor.at(".finding:not(:visible)")).to_have_count(0)


def test_the_filter_narrows_the_rows_and_not_the_design(api, visit):
    visitor = visit(api.url, query=LARGE)
    paths = visitor.paths()
    visitor.at("#filter").fill("delete  MEMBERS")
    shown = visitor.at(".summary:visible")
    expect(shown.first).to_contain_text("DELETE /v1/members")
    assert all("DELETE" in text and "members" in text for text in shown.all_inner_texts())
    visitor.sees("#filter-count", f"{shown.count()} of {len(paths)} endpoints")
    visitor.click("Grade")
    assert len(visitor.last("step")["endpoints"]) == len(paths)


def test_what_the_page_leads_to_is_not_left_hidden(api, visit):
    visitor = visit(api.url)
    visitor.click("Grade")
    visitor.at(".group summary").first.click()
    visitor.click("2 findings")
    assert visitor.has_in_view(visitor.at(".endpoint .finding:focus"))

    visitor.at("#filter").fill("dishes")
    visitor.at(".journey").nth(1).get_by_role("button", name="POST /reviews").click()
    expect(visitor.at("[name=path]:focus")).to_have_value("/reviews")
    visitor.at("#filter").fill("dishes")
    visitor.click("Add endpoint")
    expect(visitor.at("[name=path]:focus")).to_have_value("")
