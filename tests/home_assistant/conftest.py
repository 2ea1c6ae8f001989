from tests.support.house import house_run  # noqa: F401
