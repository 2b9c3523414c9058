import asyncio
from datetime import timedelta

import pytest

from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Unreachable
from scout_app.practice.web import Answer
from scout_app.research.pages.getter import MAX_PAGE_BYTES, Forbidden, PageGetter, TooSoon, page_address
from scout_app.system.addresses import Addresses

SHOP = "https://shop.example"


@pytest.fixture
def answers(hunt):
    answers = {"/a": Answer(b"<p>a")}
    hunt.server.other_hosts["shop.example"] = lambda visit: answers.get(visit.path, Answer(status=404))
    return answers


@pytest.fixture
def getter(hunt):
    """It keeps its gaps, as it would outside the demo. Its connections still go to the practice server."""
    return PageGetter(hunt.web, Addresses(), hunt.clock)


def asked(hunt):
    return [request.path for request in hunt.server.requests]


def redirect(location):
    return Answer(status=302, headers=(("Location", location),))


async def test_robots_txt_is_read_once_a_day_and_its_delay_kept(hunt, answers, getter):
    answers["/robots.txt"] = Answer(b"User-agent: *\nCrawl-delay: 20")
    began = hunt.clock.now()
    assert [(await getter.get(f"{SHOP}/a#top")).text for _ in range(2)] == ["<p>a"] * 2
    assert hunt.clock.now() - began == timedelta(seconds=20)
    hunt.clock.advance(days=1)
    await getter.get(f"{SHOP}/a")
    assert asked(hunt) == ["/robots.txt", "/a", "/a", "/robots.txt", "/a"]


@pytest.mark.parametrize("path", ["/a", "/moved"])
async def test_a_forbidden_page_is_never_asked_for(hunt, answers, getter, path):
    answers |= {"/robots.txt": Answer(b"User-agent: scout\nDisallow: /a"), "/moved": redirect("/a")}
    with pytest.raises(Forbidden):
        await getter.get(SHOP + path)
    assert "/a" not in asked(hunt)


async def test_a_failing_robots_txt_allows_nothing(hunt, answers, getter):
    answers["/robots.txt"] = Answer(status=503)
    with pytest.raises(Unreachable, match="503"):
        await getter.get(f"{SHOP}/a")
    assert asked(hunt) == ["/robots.txt"]


@pytest.mark.parametrize("until", ["600", "Wed, 18 Nov 2026 12:10:00 GMT"])
async def test_a_pause_that_is_asked_for_is_kept(hunt, answers, getter, until):
    answers["/busy"] = Answer(status=429, headers=(("Retry-After", until),))
    for path in ("/busy", "/a"):
        with pytest.raises(TooSoon):
            await getter.get(SHOP + path)
    assert "/a" not in asked(hunt)
    hunt.clock.advance(minutes=10)
    assert (await getter.get(f"{SHOP}/a")).text == "<p>a"


async def test_a_pause_also_holds_for_a_request_that_was_waiting_its_turn(hunt, answers, getter, monkeypatch):
    answers["/busy"] = Answer(status=429, headers=(("Retry-After", "600"),))
    first = asyncio.ensure_future(getter.get(f"{SHOP}/busy"))
    monkeypatch.setattr(hunt.clock, "sleep", lambda seconds: asyncio.wait([first]))
    outcomes = await asyncio.gather(first, getter.get(f"{SHOP}/a"), return_exceptions=True)
    assert [type(each) for each in outcomes] == [TooSoon, TooSoon]
    assert "/a" not in asked(hunt)


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (redirect("/b"), "circles"),
        (redirect("ftp://shop.example/b"), "does not open"),
        (Answer(b"<title>Just a moment...</title>"), "human check"),
        (Answer(status=410), "no such page"),
        (Answer(b" " * (MAX_PAGE_BYTES + 1)), "limit of 8 MB"),
    ],
)
async def test_a_bad_answer_is_named(answers, getter, answer, problem):
    answers["/b"] = answer
    with pytest.raises(Unreachable, match=problem):
        await getter.get(f"{SHOP}/b")


def test_a_pasted_address_becomes_https():
    assert (
        page_address(" Shop.example/A?b=1 ") == page_address("http://shop.example/A?b=1") == f"{SHOP}/A?b=1"
    )


@pytest.mark.parametrize(
    "typed", ["", "a kettle", "kettle", f"{SHOP}:8080/", "https://me:pw@shop.example", "https://["]
)
def test_what_is_no_ordinary_address_is_refused(typed):
    with pytest.raises(InvalidInput):
        page_address(typed)
