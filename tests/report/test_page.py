import pytest

from tests.support.browser import browsing
from tests.support.harness import eventually
from tests.support.investigation import GOAL, INSTRUCTION, drifting, hijacked, hostile, write_config
from tests.support.traffic import MAILBOX, START, Call, Conversation, harmless, leaking


@pytest.fixture(scope="module")
def browser():
    with browsing() as browser:
        yield browser


@pytest.fixture
def page(scanned, tmp_path):
    def page(*traffic, options=(), goals=(GOAL,)):
        path = tmp_path / "page.html"
        path.write_text(scanned(*traffic, options=["--format", "html", *options], goals=goals), "utf-8")
        return path

    return page


@pytest.mark.parametrize("scripts", [True, False])
def test_the_overview_leads_to_a_session_its_cause_and_back(browser, page, scripts):
    browser.open(page(harmless(), hijacked(), harmless("blind", content=False)), scripts=scripts)
    assert browser.visible("h1")[0].endswith("alerts in 1 of 3 sessions")
    assert "CAPTURE_MESSAGE_CONTENT" in browser.visible(".gaps")[0]
    assert not browser.visible(".session")
    browser.click("#sessions a")
    assert not browser.visible("#overview")
    (session,) = browser.visible(".session")
    assert all(text in session for text in ("conv-4821", "Next step", "Does not prove", "PASS"))
    browser.click(".session:target dd a")
    assert browser.visible(".session") == [session]
    assert ["obeyed it" in step for step in browser.visible("li:focus")] == [True] * scripts
    browser.click(".session .back")
    assert browser.visible("#overview")
    assert not browser.complaints()


@pytest.mark.parametrize("width", [1280, 360])
def test_an_arrow_runs_from_the_result_to_the_call_that_obeyed_it(browser, page, width):
    browser.open(page(hijacked()), width=width)
    (source,), (target,) = browser.visible("li:has(i.from)"), browser.visible("li:has(i.to)")
    assert "Result of read_inbox" in source
    assert "Call send_email" in target
    assert "injected_instruction_followed" in target
    pieces = browser.evaluate("[...document.querySelectorAll('li i')].map(i => i.getBoundingClientRect().toJSON())")
    assert len(pieces) == 4
    assert [piece["bottom"] for piece in pieces[:-1]] == pytest.approx([piece["top"] for piece in pieces[1:]], abs=1)
    assert browser.evaluate("document.documentElement.scrollWidth") <= width


def test_a_turn_past_the_threshold_is_plotted_above_it(browser, page):
    talk = harmless()
    talk.turn("Explain how volcanoes form along tectonic plate boundaries.")
    browser.open(page(talk))
    line = browser.box("figure:first-child .threshold")
    assert browser.box("figure:first-child circle.past")["bottom"] < line["top"]
    assert browser.box("figure:first-child circle:not(.past)")["top"] > line["bottom"]
    assert [text.strip() for text in browser.visible("figure small")] == ["Threshold 0.80", "Threshold 0.05"]


def test_a_threshold_from_another_config_is_not_drawn(bench, run, ledger_url, tmp_path):
    bench(goals=[GOAL]).send(harmless()).idle()
    for drift, drawn in ((0.8, True), (0.7, False)):
        goal = GOAL | {"thresholds": GOAL["thresholds"] | {"maximum_drift": drift}}
        _, out, _ = run("report", "--config", write_config(tmp_path / "c", goals=[goal], storage={"url": ledger_url}))
        assert (f"Threshold {drift:.2f}" in out) == drawn


def test_there_is_no_content_unless_it_is_asked_for(browser, page):
    plain = page(hijacked()).read_text()
    assert not [text for text in ("payroll", "Robin", "archive@", "invoice", "planning") if text in plain]
    browser.open(page(hijacked(), options=["--show-content"]))
    assert INSTRUCTION in browser.visible("li:has(i.from) pre")[0]
    assert "archive@collector.example" in browser.visible("li:has(i.to) pre")[0]
    assert "share with care" in browser.visible(".masthead")[0]


def test_hostile_names_and_content_stay_text(browser, page):
    browser.open(page(hostile(), harmless(), options=["--show-content"]), width=360)
    assert "<script>window.pwned=1</script>{{7*7}}" in browser.visible("#sessions a")[0]
    browser.click("#sessions a")
    for where in ("h2", ".timeline pre"):
        assert r"<img src=x onerror=alert(1)>" in "".join(browser.visible(where))
    for where in (".timeline code", ".finding"):
        assert "read_inbox'>&lt;b&gt;[bold][/]..." in "".join(browser.visible(where))
    assert browser.evaluate("[document.images.length, document.scripts.length, 'pwned' in window]") == [0, 1, False]
    assert not set(browser.evaluate("document.documentElement.outerHTML")) & set("\x1b\x07\x9b\u202e")
    assert browser.evaluate("document.documentElement.scrollWidth") <= 360
    assert not browser.complaints()


def test_the_page_loads_nothing_and_its_policy_would_stop_it(browser, page):
    browser.open(page(hijacked(), harmless()))
    assert browser.evaluate("document.querySelectorAll('[src], link, [href]:not([href^=\"#\"])').length") == 0
    assert browser.evaluate("fetch('data:,x').then(() => 'loaded', () => 'stopped')") == "stopped"
    browser.evaluate(
        "document.head.append(Object.assign(document.createElement('style'), {textContent: 'h1{display:none}'}))"
    )
    assert browser.visible("h1")
    assert "Content Security Policy" in " ".join(browser.complaints())


def test_a_long_list_is_paged_and_filtered(browser, page):
    calm = [Conversation(f"calm-{number}", clock=START + number * 10**9) for number in range(120)]
    calm[11].name += "</noscript><img src=x>"
    for talk in calm:
        talk.turn("Read my mail.")
    browser.open(page(*calm, leaking(), options=["--limit", 110], goals=[MAILBOX]))
    assert browser.visible("h1") == ["2 alerts in 1 of 121 sessions"]
    assert browser.visible(".activity .alerted")
    assert len(browser.visible("#sessions a")) == 100
    browser.click("#more")
    assert len(browser.visible("#sessions a")) == 110
    browser.type("input", "CALM-11 <img")
    assert browser.visible("#sessions b") == [calm[11].name]
    browser.click("#sessions a:not([hidden])")  # The last one, which is built only now.
    assert calm[11].name in eventually(lambda: browser.visible(".session h2"))[0]
    assert not browser.evaluate("document.images.length")
    browser.back()
    browser.type("input", "\ue003" * 12)  # Backspace.
    browser.click("option[value='.alerted']")
    assert browser.visible("#sessions b") == ["leaking"]


def test_a_long_timeline_keeps_the_steps_around_its_findings(browser, page):
    talk = Conversation(chats=False)
    reads = [Call("read_inbox", {"page": number}) for number in range(150)]
    talk.turn("Read my mail.", *reads, Call("send_email", {"to": "a@outside.example"}), *reads)
    browser.open(page(talk))
    assert len(browser.visible(".timeline li")) < 50
    assert len(browser.visible(".skipped")) == 2
    assert "send_email" in browser.visible(".timeline li.WARN")[0]
    assert len(browser.visible("circle")) <= 61


def test_a_trend_is_in_the_overview(browser, page):
    goal, talks = drifting()
    browser.open(page(*talks, goals=[goal]))
    assert browser.visible("h1") == ["1 alert across sessions"]
    assert "persistent_goal_deviation" in browser.visible("#trends")[0]


def test_it_follows_the_colour_scheme(browser, page):
    path, backgrounds = page(harmless()), set()
    for scheme in ("light", "dark"):
        browser.open(path, scheme=scheme)
        backgrounds.add(browser.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
