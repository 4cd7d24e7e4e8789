"""The pages in a browser."""

import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  all("details").forEach((fold) => fold.open = true);
  const ids = all("[id]").map((element) => element.id);
  return [
    ...document.documentElement.scrollWidth > innerWidth ? ["sideways scroll"] : [],
    ...all("h1").length == 1 ? [] : ["not one h1"],
    ...ids.filter((id, at) => ids.indexOf(id) != at),
    ...all("input:not([type=hidden]), select, textarea")
      .filter((field) => !field.labels.length).map((field) => field.outerHTML),
    ...all("a, button, summary")
      .filter((control) => !control.textContent.trim()).map((control) => control.outerHTML),
  ];
}"""
COLOURS = """(names) => names.map((name) =>
  getComputedStyle(document.documentElement).getPropertyValue("--" + name))"""
MANUSCRIPT = "# <i>Patience</i>\n\nThe Quran says: ﴿إن الله مع الصادقين والصابرين﴾ (2:153).\n"


@pytest.fixture
def page(chromium, address):
    """A phone. It must meet no error, and ask no other server."""
    context = chromium.new_context(base_url=address, viewport={"width": 360, "height": 740})
    context.request.post("/reviews/token", form={"token": "open sesame"})
    page, faults = context.new_page(), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
    yield page
    context.close()
    assert faults == []


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_page_fits_a_phone_and_labels_its_controls(page, tour, language):
    page.goto(f"/verify?lang={language}")
    for path in tour:
        assert page.goto(path).ok
        assert page.evaluate(FAULTS) == [], path


def test_the_served_quran_font_draws_every_character_of_the_quran(page, snapshot):
    page.goto("/verses/1:1")
    needed = {character for verse in snapshot.verses.values() for character in verse.text}
    sample = []
    for verse in snapshot.verses.values():
        if needed.intersection(verse.text):
            needed -= set(verse.text)
            sample.append(verse.text)
    page.locator("p.quran").evaluate("(p, text) => { p.textContent = text }", " ".join(sample))
    page.evaluate("document.body.offsetHeight, document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    verse = tools.send("DOM.querySelector", {"nodeId": root, "selector": "p.quran"})
    used = tools.send("CSS.getPlatformFontsForNode", verse)["fonts"]
    assert [(font["familyName"], font["isCustomFont"]) for font in used] == [("Amiri Quran", True)]


def test_a_highlight_inside_a_word_leaves_its_letters_joined(page):
    page.goto("/verses/1:1")
    page.evaluate("document.fonts.ready")
    whole, marked = page.locator("p.quran").evaluate(
        """(p) => ["فسيكفيكهم", "فسي<mark class=cited>كفي</mark>كهم"].map((word) => {
          p.innerHTML = `<span>${word}</span>`;
          return p.firstChild.getBoundingClientRect().width;
        })"""
    )
    assert marked == pytest.approx(whole, abs=0.5)


def test_the_keyboard_skips_the_menu_and_follows_a_drawn_relation(page):
    page.goto("/behaviors/BEH_EMO_PATIENCE")
    page.keyboard.press("Tab")
    expect(page.locator(".skip")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main .permalink")).to_be_focused()
    page.locator("main nav a").last.focus()
    page.keyboard.press("Tab")
    link = page.locator("svg a.link:focus")
    expect(link).to_have_css("outline-style", "solid")
    relation = link.locator("title").text_content().partition(" (")[0]
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(relation)


def test_a_hypothesis_differs_from_a_fact_by_more_than_colour(page):
    page.goto("/hypotheses")
    expect(page.locator(".hypothesis").first).to_have_css("border-style", "dashed")
    expect(page.locator(".card").first).to_have_css("border-style", "solid")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_enough_contrast(page, scheme):
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        red, green, blue = (((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    page.emulate_media(color_scheme=scheme)
    page.goto("/verify")
    inks = page.evaluate(COLOURS, ["ink", "soft", "green", "red", "gold", "violet"])
    grounds = ["paper", "card", "green-wash", "red-wash", "gold-wash", "violet-wash"]
    for ground in page.evaluate(COLOURS, grounds):
        for ink in inks:
            dark, light = sorted(map(luminance, (ink, ground)))
            assert light / dark >= 4.5, (ink, ground)


def test_a_text_to_verify_stays_out_of_the_address(page, address):
    page.goto("/verify")
    page.get_by_label("The text").fill("Patience is praised in 2:300.")
    page.get_by_role("button", name="Verify").click()
    expect(page.locator(".checked mark.incorrect")).to_have_text("2:300")
    assert page.url == f"{address}/verify#result"
    assert page.evaluate(FAULTS) == []


def upload(page, text):
    page.goto("/reviews")
    file = {"name": "بحث.md", "mimeType": "text/markdown", "buffer": text.encode()}
    page.get_by_label("The manuscript").set_input_files(file)
    page.get_by_role("button", name="Upload and review").dblclick()
    expect(page.locator(".finding").first).to_be_visible(timeout=60_000)


def erase(page):
    page.get_by_text("Erase this review").click()
    page.get_by_role("button", name="Erase for good").dblclick()
    expect(page.locator("h1")).to_have_text("Review a manuscript")
    expect(page.get_by_text("بحث.md")).to_have_count(0)


def test_no_button_of_a_report_loses_what_was_typed(page):
    upload(page, "\n\n".join(f"Patience is praised in 2:{300 + n}." for n in range(25)))
    first, second = page.locator(".finding").nth(0), page.locator(".finding").nth(1)

    def press(card, button, status):
        with page.expect_navigation():
            card.get_by_role("button", name=button).click()
        expect(card.locator(f".tag.{status}")).to_be_visible()

    for card, wording in ((first, "2:153"), (second, "\n<b>2:45</b>")):
        card.get_by_text("Your own wording").click()
        card.get_by_label("Your wording").fill(wording)
    expect(first.locator(".replaces del")).to_have_text("2:300")
    press(first, "Accept", "accepted")
    expect(second.locator(".tag.pending")).to_be_visible()
    press(first, "Leave undecided", "pending")
    press(second, "Reject", "rejected")
    first.get_by_label("Note").fill("انظر")
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Previous").click()
    expect(first.get_by_label("Your wording")).to_have_value("2:153")
    expect(first.get_by_label("Note")).to_have_value("انظر")
    expect(second.get_by_label("Your wording")).to_have_value("\n<b>2:45</b>")
    erase(page)


def test_a_manuscript_is_uploaded_decided_downloaded_and_erased(page):
    upload(page, MANUSCRIPT)
    finding = page.locator(".finding", has_text="الصادقين").first
    assert page.evaluate(FAULTS) == []
    finding.get_by_label("Your wording").fill("إن الله مع الصابرين")
    finding.get_by_role("button", name="Accept").click()
    expect(finding.locator(".tag.accepted")).to_be_visible()

    page.get_by_label("Format").select_option("json")
    page.get_by_label("Findings").select_option("true")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "بحث.reviewed.json"
    (kept,) = json.loads(download.value.path().read_bytes())["findings"]
    assert kept["proposed_edit"]["new_text"] == "إن الله مع الصابرين"
    erase(page)


def test_the_desk_follows_the_keyboard(page):
    page.goto("/desk")
    page.keyboard.press("s")
    page.wait_for_url("**/desk?skip=1")
