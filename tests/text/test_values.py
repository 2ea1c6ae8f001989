import pytest

import oov_jax
from oov_jax.cli.main import main
from tests.support import toy

ITEMS = ["milk", "brown rice", "eggs", "olive oil", "soap", "green tea", "flour", "apples"]
FRAMES = {"add": ["add {} to my list", "put {} on the list"], "drop": ["take {} off my list"]}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    lines = ["nlu:", "- intent: show", "  examples: |", "    - show my list", "    - read the list"]
    for intent, frames in FRAMES.items():
        lines += [f"- intent: {intent}", "  examples: |"]
        lines += [f"    - {frame.format(f'[{item}](item)')}" for frame in frames for item in ITEMS]
    (folder / "nlu.yml").write_text("\n".join(lines))
    config = toy.write_config(folder / "tiny.py", epochs=40, batch_size=8, dropout=0.0)
    command = ["train", folder / "nlu.yml", "--workdir", folder / "run", "--config", config]
    assert main(list(map(str, command))) == 0
    return folder / "run"


@pytest.mark.parametrize(
    ("query", "intent", "value"),
    [
        ("add quinoa to my list", "add", "quinoa"),
        ("Take Crème Fraîche off my list!", "drop", "Crème Fraîche"),
        ("put olive paste on the list", "add", "olive paste"),
    ],
)
def test_a_value_never_seen_is_passed_through(shop, query, intent, value):
    name, [slot] = oov_jax.intent_of(oov_jax.load(shop).parse(query))
    assert (name, slot.name, slot.value) == (intent, "item", value)
    assert query[slice(*slot.span)] == value


def test_a_query_without_a_value_gets_none(shop):
    assert oov_jax.load(shop).parse("please show my list").logical_form == "( show )"


def test_a_name_added_later_needs_no_training(shop):
    names = shop / "names.tsv"
    try:
        names.write_text("phrase\ttype\tconstant\nthe usual\titem\tmilk\n")
        form = oov_jax.load(shop).parse("add the usual to my list").logical_form
        assert form == "( add ( item milk ) )"
        names.write_text("phrase\ttype\nthe usual\tdrink\n")
        with pytest.raises(oov_jax.OovJaxError, match="give one of item"):
            oov_jax.load(shop)
    finally:
        names.unlink()
