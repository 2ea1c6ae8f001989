"""Where the benchmarks' files are published, each at a pinned commit and with its SHA-256."""

from typing import NamedTuple

_GITHUB = "https://raw.githubusercontent.com"
_UNIMER = f"{_GITHUB}/JasperGuo/Unimer/b61e8ed68fdbd934c195fa968445540bfa897f2f/data"
_CAO = f"{_GITHUB}/rhythmcao/semantic-parsing-dual/bd419acf391a9f5fe9eeedbcf7799b350138a6da/data"
_ALIGNED = f"{_GITHUB}/interact-erc/GEO-Aligned/ba29b0d47bf05644e1f3c44c28c29aebc41a6ab5"


class Source(NamedTuple):
    url: str
    sha256: str

    @property
    def filename(self) -> str:
        return self.url.rpartition("/")[2]


ATIS = {
    "stemmed_train": Source(
        f"{_CAO}/atis/atis_train.tsv",
        "6765e9a5f450c0d30c6526f50eb75ad026d49dfaaa14c7bb78f573b3842b3a8a",
    ),
    "stemmed_dev": Source(
        f"{_CAO}/atis/atis_dev.tsv",
        "89a0c80f77f9d56a91dd27733fe141ff1478a49f4abf86804f6b6935454a4690",
    ),
    "stemmed_test": Source(
        f"{_CAO}/atis/atis_test.tsv",
        "49ee64670e3b0fcea1c5e9dbc56f72e638ce82d6dea44642eacf275956e0ef67",
    ),
    "raw_train": Source(
        f"{_UNIMER}/atis/atis_lambda_train.tsv",
        "5858bfd5592cd217db2d315322ada3cc42251adee6dc505b0446f6b27de2c722",
    ),
    "raw_dev": Source(
        f"{_UNIMER}/atis/atis_lambda_dev.tsv",
        "c44ff0bb2479d338db291d8207be1878e43b619b8ff53c807e071079c84a10c7",
    ),
    "raw_test": Source(
        f"{_UNIMER}/atis/atis_lambda_test.tsv",
        "02ade84b7196b6c3941c7285025537fa8665bc1bb88e4fca356af169ecbb0065",
    ),
    "entities": Source(
        f"{_UNIMER}/atis/db/lexicon.txt",
        "4606ddbbf6128287b10d56765031a7935167ccc1623b6d9063a0972f201740ce",
    ),
}

GEO = {
    "stemmed_train": Source(
        f"{_UNIMER}/geo/geo_anonymous_lambda_train.txt",
        "00c38e3f4bd2017c3395a9db74807fc4b9acaf92e85e901d210a895d5d286c19",
    ),
    "stemmed_test": Source(
        f"{_UNIMER}/geo/geo_anonymous_lambda_test.txt",
        "2e81ac5bd1275598b623ad6465180304ef148405323033971af6bb5e6a2d20e6",
    ),
    "raw_train": Source(
        f"{_UNIMER}/geo/geo_lambda_calculus_train.tsv",
        "77643b53ab83368a8c9d6aee9457947af9ca8ff4115cdc62b24f47026a5cdbe5",
    ),
    "raw_test": Source(
        f"{_UNIMER}/geo/geo_lambda_calculus_test.tsv",
        "929bfeae45f099e7bbf339e11b5d49c8c2aa3fb22ca3ffa98c8aa7265d0ba5f4",
    ),
    "entities": Source(
        f"{_UNIMER}/geo/geo_entities.json",
        "fe0f78e34f7ae9de4816607053d1a21e3491a7b6713fc6fd0820c0414a8c0955",
    ),
}

JOB = {
    "stemmed_train": Source(
        f"{_UNIMER}/job/jobs_anonymous_prolog_train.txt",
        "8b20b1671ceae4048828d21f8ad843a8fe5e9d6c3a0c08c4b290b4c8703144ed",
    ),
    "stemmed_test": Source(
        f"{_UNIMER}/job/jobs_anonymous_prolog_test.txt",
        "dadd9dd1146ec793740ea4ac23ef58d090bf7368b16253e47d2207b0fbd25c1b",
    ),
    "raw_train": Source(
        f"{_UNIMER}/job/job_prolog_train.tsv",
        "7a811314aa60e1bd1ecf13e1d4bfa59ca0a15356b13e43730ea5f1e4afbaee70",
    ),
    "raw_test": Source(
        f"{_UNIMER}/job/job_prolog_test.tsv",
        "044746e5c32cf434b373c5694463e7535c9fa2af7aa58054adaf342954e22130",
    ),
}

GEO_ALIGNED = {
    "en": Source(
        f"{_ALIGNED}/data/EN_anon.csv",
        "3147fa119109e5bb058b1f0ef097b41905c8c1b842e0b2e90ede5f2fe3f46341",
    ),
    "de": Source(
        f"{_ALIGNED}/data/DE_anon.csv",
        "028ffaa372d733e1999ca6690c03c3891509b38c279bb113b1f4524cecda4244",
    ),
    "test_ids": Source(
        f"{_ALIGNED}/splits/question/test.txt",
        "2e7ad182d0063942c0c164d51b4ac87192725d6cecbaedb9a09ae9aca27969f8",
    ),
    "entities": GEO["entities"],
}
