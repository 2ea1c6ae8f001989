"""GEO-Aligned's readers, on made-up files in its format."""

from benchmarks.aligned_rows import aligned_rows
from oov_jax.data.benchmarks import geo_aligned
from oov_jax.data.examples import Dataset, Example
from oov_jax.text.entities import Entry

HEADER = ",ID,NL,MR,MONOTONIC,ALIGNMENT\n"
LAKES, TOWN = "answer(lake(near(lake(all))))", "answer(size(townid(town_name, _)))"
FILES = {
    "en": f"""{HEADER}0,0,lakes by the lakes,{LAKES},1,"('ε', 'answer'), ('lakes', 'lake'), \
('by', 'near'), ('the', 'ε'), ('lakes', 'lake(all)')"
1,1,size of town_name,"{TOWN}",1,"('size', 'size'), ('of', 'answer'), ('town', 'townid(town)')"
""",
    "de": f"""{HEADER}0,0,seen an seen,{LAKES},1,"('seen', 'lake'), ('an', 'near'), ('seen', 'ε')"
1,1,town_name wie gross,"{TOWN}",0,"('town_name', 'townid(town_name)'), ('wie', 'answer'), \
('gross', 'size')"
""",
    "test_ids": "1\r\n",
    "entities": '[{"type": "state", "value": "new york", "abbreviation": "ny"}]',
}


def test_rows_and_the_english_data_set():
    train = Example("lakes by the lakes", LAKES, "lakes by the lakes", LAKES, None)
    test = Example("size of town_name", TOWN, "size of town_name", TOWN, None)
    entries = (Entry("new york", "state_name", "new_york"),)
    assert geo_aligned.read(FILES) == Dataset((train,), (), (test,), entries, ())

    english, german = aligned_rows(FILES, "en"), aligned_rows(FILES, "de")
    assert [row.split for row in german] == ["train", "test"]
    assert german[1].symbols == ["answer", "size", "townid(town_name, _)"]
    # One alignment has other words than its question, and one lacks symbols.
    assert [row.links for row in english] == [((0, 1), (1, 2), (3, 3)), None]
    assert [row.links for row in german] == [None, ((0, 2), (1, 0), (2, 1))]
