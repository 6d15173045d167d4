"""How numbers, weeks and letter case depend on a locale.

The tables here are Java 17's. Where the user's JDK has other data, the natives leave the answer to it.
"""

import re
import unicodedata
from collections import ChainMap
from functools import lru_cache

from wkheap_vm.jdk.installation import Jdk
from wkheap_vm.jdk.tables import find_table
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_LOCALES = "wkheap/Locales"
_RELEASE = 17

_USUAL_SYMBOLS = "0,."
_USERS_OF_SYMBOLS = {
    _USUAL_SYMBOLS: """ar_EH es_419 es_BR es_BZ es_CU es_DO es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_SV
        es_US""",
    "0.,": """ar_DZ ar_LY ar_MA ar_TN ast az bs ca da de dsb el en_AT en_BE en_DE en_DK en_NL en_SI es eu fo
        fr_LU fr_MA fur fy gl hr hsb ia id is it jgo jv kkj kl km ku lb ln lo lu mgh mk ms_BN ms_ID mua nl
        nnh pt qu_BO rn ro rw seh sg sl sr su sw_CD tr vi wo""",
    "0\xa0,": """af agq bas be bg br cs de_AT dua dyo en_FI en_SE en_ZA eo es_CR et ewo ff fi fr_CA hu hy ka
        kab kea kk ksf ksh ky lt lv nb nmg nn no os pl pt_AO pt_CH pt_CV pt_GQ pt_GW pt_LU pt_MO pt_MZ pt_PT
        pt_ST pt_TL ru sah se shi sk smn sq sv tg tk tt tzm uk uz yav zgh""",
    "0\xa0.": "dje khq mfe ses twq xh",
    "0\u202f,": "fr",
    "0\u2019.": "de_CH de_LI en_CH gsw it_CH rm",
    "0\u2019,": "wae",
    "\u0660\u066c\u066b": "ar ckb sd",
    "\u06f0\u066c\u066b": "fa ks lrc mzn ps ur_IN",
    "\u0966,.": "mr ne sa",
    "\u09e6,.": "as bn mni",
    "\u0f20,.": "dz",
    "\u1040,.": "my",
    "\u1c50,.": "sat",
}
"""By the digit zero, the grouping separator and the decimal one. Countries are the exceptions."""

_SYMBOLS = {name: symbols for symbols, names in _USERS_OF_SYMBOLS.items() for name in names.split()}

_SUNDAY, _MONDAY, _FRIDAY, _SATURDAY = 1, 2, 6, 7
_COUNTRIES_BY_FIRST_DAY = {
    _SUNDAY: """AG AS AU BD BR BS BT BW BZ CA CN CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO
        MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW""",
    _FRIDAY: "MV",
    _SATURDAY: "AE AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
}
_FIRST_DAYS = {name: day for day, names in _COUNTRIES_BY_FIRST_DAY.items() for name in names.split()}
_WITH_FOUR_DAY_WEEK_ONE = """AD AN AT AX BE BG CH CZ DE DK EE ES FI FJ FO FR GB GF GG GI GP GR HU IE IM IS
    IT JE LI LT LU MC MQ NL NO PL PT RE RU SE SJ SK SM VA"""

_DOTTED_I, _DOTLESS_I, _DOT_ABOVE = "\u0130", "\u0131", "\u0307"


def number_symbols(language: str, country: str) -> str:
    return _SYMBOLS.get(f"{language}_{country}") or _SYMBOLS.get(language, _USUAL_SYMBOLS)


def week_rule(country: str) -> tuple[int, int]:
    """The first day of a week, and the fewest days in the first week of a month or a year."""
    first_day = _FIRST_DAYS.get(country, _MONDAY if country else _SUNDAY)
    return first_day, 4 if country in _WITH_FOUR_DAY_WEEK_ONE.split() else 1


@lru_cache(256)
def _symbols_of(jdk: Jdk, language: str, country: str) -> str:
    tags = [f"{language}-{country}", language, ""]
    for parent, children in (find_table(jdk, "cldr", "parentLocalesMap") or {}).items():
        if parent and isinstance(children, list) and tags[0] in children:
            tags.insert(1, parent)
    names = (f"FormatData_{tag}".replace("-", "_").rstrip("_") for tag in tags)
    paths = (f"sun/text/resources/cldr/{folder}{name}" for name in names for folder in ("", "ext/"))
    data = ChainMap(*(dict(find_table(jdk, "bundle", path) or {}) for path in paths))
    symbols = data.get(f"{data.get('DefaultNumberingSystem') or 'latn'!s}.NumberElements")
    return f"{symbols[4]!s}{symbols[1]!s}{symbols[0]!s}" if isinstance(symbols, list) else ""


def _week_rule_of(jdk: Jdk, country: str) -> tuple[int, ...]:
    data = find_table(jdk, "bundle", "sun/util/resources/cldr/CalendarData") or {}

    def number(key: str) -> int:
        """The text is like `1: US ZA;2: 001 DE`, where 001 is the rest of the world."""
        rows = (row.partition(":") for row in str(data[key]).split(";"))
        numbers = {region: int(value) for value, _, regions in rows for region in regions.split()}
        return numbers.get(country or "US", numbers["001"])

    return number("firstDayOfWeek"), number("minimalDaysInFirstWeek")


def _jdk(machine: Machine) -> Jdk | None:
    return machine.loader.supply.jdk if machine.loader.supply else None


def _parts(machine: Machine, locale: int) -> tuple[str, str]:
    fields, objects = machine.loader.load("java/util/Locale").fields, machine.objects
    language, country = (fields[name, "Ljava/lang/String;"].position for name in ("language", "country"))
    return objects.text(objects.word(locale, language)), objects.text(objects.word(locale, country))


def _is_plain(machine: Machine, locale: int) -> bool:
    rest = machine.loader.load("java/util/Locale").fields["rest", "Ljava/util/Locale$Rest;"]
    return not machine.objects.word(locale, rest.position)


def _newer_jdk(machine: Machine, language: str, country: str) -> Jdk | None:
    """One whose data may differ from the tables here. That of the usual locales never does."""
    jdk = None if language in ("", "en") and country in ("", "US") else _jdk(machine)
    return jdk if jdk and jdk.release > _RELEASE else None


@native(_LOCALES, "knownSymbol(Ljava/util/Locale;I)C")
def known_symbol(machine: Machine, locale: int, which: int) -> int:
    symbols = number_symbols(*(parts := _parts(machine, locale)))
    jdk = _newer_jdk(machine, *parts)
    is_known = _is_plain(machine, locale) and (not jdk or _symbols_of(jdk, *parts) == symbols)
    return ord(symbols[which]) if is_known else 0


@native(_LOCALES, "knownWeekRule(Ljava/util/Locale;)I")
def known_week_rule(machine: Machine, locale: int) -> int:
    language, country = _parts(machine, locale)
    rule, jdk = week_rule(country), _newer_jdk(machine, language, country)
    is_known = _is_plain(machine, locale) and (not jdk or _week_rule_of(jdk, country) == rule)
    return rule[0] << 8 | rule[1] if is_known else 0


@native(_LOCALES, "hasNewerJdk()Z")
def has_newer_jdk(machine: Machine) -> int:
    jdk = _jdk(machine)
    return int(jdk is not None and jdk.release > _RELEASE)


@native("wkheap/Regions", "ofJdk()Lwkheap/Regions;")
def regions_of_jdk(machine: Machine) -> int:
    if not _jdk(machine):
        return 0
    regions = machine.loader.load("java/util/JdkRegions")
    machine.initializer.initialize(regions)
    return int(machine.loader.statics[regions.fields["INSTANCE", "Lwkheap/Regions;"].position])


@native(_LOCALES, "changeCase(Ljava/lang/String;Ljava/lang/String;Z)Ljava/lang/String;")
def change_case(machine: Machine, string: int, language_string: int, upper: int) -> int:
    language = machine.objects.text(language_string)
    if language not in ("az", "lt", "tr"):
        return 0
    change = _lithuanian if language == "lt" else _turkic
    return machine.objects.new_string(change(machine.objects.text(string), bool(upper)))


def _turkic(text: str, upper: bool) -> str:
    if upper:
        return text.replace("i", _DOTTED_I).upper()
    return text.replace(f"I{_DOT_ABOVE}", "i").replace(_DOTTED_I, "i").replace("I", _DOTLESS_I).lower()


def _lithuanian(text: str, upper: bool) -> str:
    """A small i or j keeps its dot under an accent."""
    if upper:
        return re.sub(f"(?<=[ij\u012f]){_DOT_ABOVE}", "", text).upper()
    apart = re.sub("[\xcc\xcd\u0128]", lambda letter: unicodedata.normalize("NFD", letter[0]), text)
    return re.sub("(?<=[IJ\u012e])(?=[\u0300-\u0314])", _DOT_ABOVE, apart).lower()
