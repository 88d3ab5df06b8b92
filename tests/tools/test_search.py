import json

import pytest

from roadcrew.errors import InputError, SourceError
from roadcrew.tools import ImageResult, SearchResult, WebSearch

LAKE = SearchResult("西湖", "https://lake.test/", "A lake")
PHOTO = ImageResult("西湖", "https://lake.test/a.jpg", "https://lake.test/")


def test_duckduckgo_answers_when_nothing_is_configured(site):
    site.serve("/html/", f'<div class="body"><h2>西湖</h2><a href="{LAKE.url}">A lake</a></div>')
    site.serve("/", 'vqd="4-1"')
    site.serve("/i.js", {"results": [{"title": "西湖", "image": PHOTO.url, "url": LAKE.url}]})
    assert WebSearch().search("西湖") == [LAKE]
    assert WebSearch().images("西湖") == [PHOTO]


def test_a_duckduckgo_refusal_is_an_error_not_an_empty_list(site):
    site.serve("/html/", "slow down", status=202)
    with pytest.raises(SourceError, match="refused"):
        WebSearch().search("lake")


def test_a_serper_key_chooses_serper(site, monkeypatch):
    monkeypatch.setenv("SERPER_API_KEY", "k")
    hit = {"title": "西湖", "link": LAKE.url, "snippet": "A\n lake", "imageUrl": PHOTO.url}
    site.serve("/search", {"organic": [hit, hit, {"title": "x", "link": "javascript:go()"}]})
    site.serve("/images", {"images": [hit]})
    assert WebSearch(language="zh-cn").search("西湖 & more") == [LAKE]
    assert WebSearch().images("西湖") == [PHOTO]
    assert json.loads(site.seen[0].body) == {"q": "西湖 & more", "num": 5, "hl": "zh-cn"}
    assert site.seen[0].headers["X-API-KEY"] == "k"


def test_google_keeps_its_key_out_of_the_address(site, monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "k")
    monkeypatch.setenv("GOOGLE_CSE_ID", "cx1")
    site.serve("/", {"items": [{"title": "西湖", "link": PHOTO.url, "image": {"contextLink": LAKE.url}}]})
    assert WebSearch().images("西湖", limit=30) == [PHOTO]
    assert site.seen[0].query == {"q": "西湖", "cx": "cx1", "num": "10", "searchType": "image"}
    site.serve("/", {"searchInformation": {"totalResults": "0"}})
    assert WebSearch().search("nothing") == []


def test_a_recorded_searxng_reply_is_read(site, shared, monkeypatch):
    monkeypatch.setenv("SEARXNG_URL", site.url)
    recorded = json.loads((shared / "replies/searxng-excerpt.json").read_bytes())
    site.serve("/search", recorded)
    first = recorded["results"][0]
    assert WebSearch().search("espresso", limit=1) == [
        SearchResult(first["title"], first["url"], first["content"])
    ]
    assert site.seen[0].query["format"] == "json"


@pytest.mark.parametrize(
    ("status", "body"), [(401, "sk-secret"), (429, ""), (200, "<html>"), (200, {"organic": 3})]
)
def test_a_failing_engine_raises_without_quoting_the_key(site, status, body):
    site.serve("/search", body, status=status)
    search = WebSearch("serper", api_key="sk-secret")
    with pytest.raises(SourceError) as caught:
        search.search("lake")
    assert "sk-secret" not in str(caught.value) + repr(search)


def test_what_is_missing_is_named(site):
    with pytest.raises(InputError, match="SERPER_API_KEY"):
        WebSearch("serper").search("lake")
    with pytest.raises(InputError, match="duckduckgo, serper"):
        WebSearch("bing").search("lake")
    with pytest.raises(InputError, match="keywords"):
        WebSearch().search("  ")


def test_offline_asks_no_engine(site, monkeypatch):
    monkeypatch.setenv("ROADCREW_OFFLINE", "1")
    with pytest.raises(SourceError, match="offline"):
        WebSearch().search("lake")
    assert site.seen == []
