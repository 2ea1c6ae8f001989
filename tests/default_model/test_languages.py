"""What training makes of files in other languages, without any training."""

from dataclasses import replace

import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from oov_jax import training
from oov_jax.config import MINILM, MULTILINGUAL
from oov_jax.data import vocabulary_cut
from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.reading import Reader
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.default_model.training.opposites import Opposite, flipped
from oov_jax.default_model.training.samples import Sample
from oov_jax.default_model.training.wording import command_of, filled
from oov_jax.errors import OovJaxError
from oov_jax.forms.frames import FrameInventory
from oov_jax.text.subwords import Subwords

EXAMPLES = {
    "de": ["schalte das Licht in der [Küche](room) aus", "bitte meine Bestellung stornieren"],
    "fr": ["éteins la lumière de l'[entrée](room)", "je voudrais annuler ma commande"],
    "es": ["apaga la luz de la [cocina](room)", "quiero cancelar mi pedido de ayer"],
    "pt": ["desligue a luz da [cozinha](room)", "eu quero cancelar a minha encomenda, você"],
    "zh": ["关掉[厨房](room)的灯", "我想取消我的订单"],
    "sv": ["släck lampan i [köket](room)", "jag vill avbryta min beställning"],
    "en": ["lights off in the [Küche](room)", "cancel my order"],
}


def write_bot(folder, language, stated=None):
    blocks = (
        f"- intent: i{n}\n  examples: |\n    - {t}\n" for n, t in enumerate(EXAMPLES[language])
    )
    (folder / "data").mkdir()
    (folder / "data/nlu.yml").write_text("nlu:\n" + "".join(blocks), "utf-8")
    (folder / "config.yml").write_text(f"language: {stated or ''}\n")
    return folder


def corpus_in(language, folder, transformer):
    config, dataset, _ = training.plan(file=write_bot(folder, language, language))
    return corpus_of(config.replace(vectors=str(transformer)), dataset, dataset.train)


@pytest.mark.parametrize(
    ("written", "stated", "flag", "language"),
    [
        ("zh", None, None, "zh"),
        ("de", "xx", None, "de"),
        ("en", None, None, "en"),
        ("es", "pt-BR", None, "pt"),
        ("sv", "no", None, "no"),
        ("de", "en", "de_CH", "de"),
    ],
)
def test_the_language_chooses_the_encoder(tmp_path, written, stated, flag, language):
    config = training.plan(file=write_bot(tmp_path, written, stated), language=flag).config
    assert config.language == language
    assert config.network.vectors == (MINILM if language == "en" else MULTILINGUAL)


@pytest.mark.parametrize(("language", "error"), [("German", "give a code"), ("sv", "no examples")])
def test_a_language_that_cannot_be_had_is_an_error(language, error):
    with pytest.raises(OovJaxError, match=error):
        training.plan(language=language)


@pytest.mark.parametrize("language", ["de", "fr", "es", "pt", "zh", "sv"])
def test_a_language_has_counterexamples_or_training_says_that_it_borrows_them(
    language, tmp_path, transformer
):
    corpus = corpus_in(language, tmp_path, transformer)
    sampler = EpochSampler(corpus, corpus.samples, [])
    kinds = {each.objection for epoch in range(2) for each in sampler.draw(epoch)}
    wanted = {Objection.NEGATED, Objection.DEFERRED, Objection.SEVERAL}
    notes = "".join(training.language_notes(corpus.network.config))
    assert wanted <= kinds
    assert ("MISSED" in notes) == (language == "sv")


@pytest.mark.parametrize(
    ("language", "query", "name"),
    [("zh", "请 打开厨房的TV", "厨房"), ("fr", "allume l’Entree", "Entree")],
)
def test_listed_names_are_found_where_they_stand(language, query, name, tmp_path, transformer):
    reading = Reader(corpus_in(language, tmp_path, transformer).network).read(query, given=False)
    assert [query[slice(*each.span)] for each in reading.mentions] == [name]


@pytest.mark.parametrize(
    ("language", "command", "wording", "wanted"),
    [
        ("de", "schließ die Tür ab", "{object} {prefix}{done}", "die Tür abgeschlossen"),
        ("de", "aktiviere den Alarm", "{object} {prefix}{you}", "den Alarm aktivierst"),
        ("de", "das Licht aus", "wehe du {you} {rest}", None),
        ("es", "apaga la luz", "no {subjunctive} {rest}", "no apagues la luz"),
        ("fr", "éteins la télé", "j'ai {done} {rest}", "j'ai éteint la télé"),
    ],
)
def test_a_verb_takes_the_forms_of_its_language(language, command, wording, wanted):
    assert filled(wording, command_of(Sample(command, language=language)).fields()) == wanted


def test_a_verb_with_an_opposed_particle_is_not_flipped():
    pairs = [Opposite("schließ", "öffne", "off", "on"), Opposite("auf", "zu", "on", "off")]
    inventory = FrameInventory({"on": {}}, {"on": []}, (), (), ())
    shut, unlock = (
        Sample(f"schließ das Tor{end}", (), "off", language="de") for end in ("", " auf")
    )
    assert flipped(shut, pairs, inventory).text == "öffne das Tor"
    assert flipped(unlock, pairs, inventory) is None


@pytest.fixture
def whole():
    pieces = "<unk> ▁ ▁свет с です 闹 钟 闹钟 设 ▁tv t v ▁weit ▁later <s>".split()  # noqa: SIM905
    whole = Tokenizer(models.Unigram([(each, -1.0) for each in pieces], unk_id=0))
    whole.add_special_tokens(["<unk>", "<s>"])
    whole.pre_tokenizer = pre_tokenizers.Metaspace()
    whole.post_processor = processors.TemplateProcessing("<s> $A <s>", None, [("<s>", 14)])
    return whole


def test_a_cut_vocabulary_keeps_the_language_and_english_with_their_vectors(whole, monkeypatch):
    table = np.random.default_rng(0).normal(size=(whole.get_vocab_size(), 4))
    monkeypatch.setattr(vocabulary_cut, "_KEPT", 11)
    monkeypatch.setattr(vocabulary_cut, "_COMMONEST", 2)
    cut, kept = vocabulary_cut.cut_vocabulary(whole, table, ["设", "tv"])
    assert whole.get_vocab().keys() - cut.get_vocab().keys() == {"▁свет", "с", "です", "▁weit"}
    assert (kept[cut.encode("设闹钟 tv").ids] == table[whole.encode("设闹钟 tv").ids]).all()


@pytest.fixture(scope="module")
def network(tmp_path_factory, transformer):
    return corpus_in("zh", tmp_path_factory.mktemp("zh"), transformer).network


def test_letters_share_their_subword_and_all_but_its_first_are_marked(network, whole):
    words = Reader(replace(network, subwords=Subwords(whole))).read("设闹钟", given=False).words
    assert [whole.id_to_token(*word.subwords) for word in words] == ["设", "闹钟", "闹钟"]
    assert [word.marks for word in words] == [[], [], ["glued"]]


def test_a_remembered_word_is_marked_by_where_it_stands(network):
    words = Reader(network).read("Tom Tom-Tom, Tom Tom", given=False).words
    assert [(word.span, " ".join(word.marks)) for word in words] == [
        ((0, 3), ""),
        ((4, 7), "capital"),
        ((8, 11), "capital glued"),
        ((13, 16), "capital comma"),
        ((17, 20), "capital"),
    ]
