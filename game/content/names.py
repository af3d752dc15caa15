"""The names that made-up classmates can have, from Faker."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

LOCALES = ("en_IN", "pt_BR", "sw", "tr_TR", "es_MX", "fi_FI", "yo_NG", "fr_FR", "en_IE", "id_ID", "it_IT", "no_NO")


class NameList(NamedTuple):
    """One locale's names, under Faker's words for them."""

    first_names: tuple[str, ...]
    first_names_female: tuple[str, ...]
    first_names_male: tuple[str, ...]
    last_names: tuple[str, ...]


@cache
def name_lists() -> list[NameList]:
    """Faker takes a while to import, so `cache.load` keeps these on disk."""
    providers = (import_module(f"faker.providers.person.{locale}").Provider for locale in LOCALES)
    return [NameList(*(tuple(getattr(each, key)) for key in NameList._fields)) for each in providers]
