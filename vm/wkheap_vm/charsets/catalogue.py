"""Every encoding that the class library has, under the names that the JDK knows it by."""

import re
from dataclasses import dataclass

from wkheap_vm.charsets.tables import DoubleByte, EucJp, Gb18030, SingleByte


@dataclass(frozen=True)
class Charset:
    name: str
    historical_name: str
    """What readers and writers report."""

    aliases: str = ""
    table: SingleByte | None = None
    """None for the six that the library's Java code handles."""


def _iso_8859(part: int, aliases: str, code_page: int | None = None) -> Charset:
    aliases += f" 8859_{part}" + f" {code_page} cp{code_page} ibm{code_page}" * bool(code_page)
    table = None if part == 1 else SingleByte(f"iso8859_{part}")
    return Charset(f"ISO-8859-{part}", f"ISO8859_{part}", aliases, table)


def _latin(part: int, alphabet: int, year: int, registration: int, code_page: int) -> Charset:
    aliases = f"l{alphabet} latin{alphabet} csISOLatin{alphabet} iso8859_{part}:{year} iso-ir-{registration}"
    return _iso_8859(part, aliases, code_page)


def _windows(number: int, aliases: str = "") -> Charset:
    return Charset(f"windows-{number}", f"Cp{number}", aliases, SingleByte(f"cp{number}"))


def _dos(number: int, aliases: str) -> Charset:
    return Charset(f"IBM{number}", f"Cp{number}", f"{number} {aliases}", SingleByte(f"cp{number}"))


_ROW = range(0xA1, 0xFF)
_GBK_LEFT = (*range(0x40, 0x7F), *range(0x80, 0xA1))
_GBK_PRIVATE = (
    (range(0xAA, 0xB0), _ROW),
    (range(0xF8, 0xFF), _ROW),
    (range(0xA1, 0xA8), _GBK_LEFT),
    (range(0xA1, 0xFF), (*_GBK_LEFT, *_ROW)),
)
_GBK = DoubleByte("gbk", {0xA2E3: "\u20ac", 0xA892: "\u2641"}, private_areas=_GBK_PRIVATE)
_MS936 = DoubleByte("gbk", {0x80: "\u20ac"}, private_areas=_GBK_PRIVATE)
_GB18030 = Gb18030(
    dict(zip(range(0xA6D9, 0xA6E0), "\ufe10\ufe12\ufe11\ufe13\ufe14\ufe15\ufe16", strict=True))
    | {0xA6EC: "\ufe17", 0xA6ED: "\ufe18", 0xA6F3: "\ufe19", 0xA8BC: "\u1e3f"}
    | {0xFE00 + byte: chr(0x9FB4 + number) for number, byte in enumerate(b"\x59\x61\x66\x67\x6d\x7e\x90\xa0")}
)
_BIG5 = DoubleByte("big5", {0xA15A: "\uff3f", 0xA1C3: "", 0xA1C5: "", 0xA1FE: "\u2571", 0xA240: "\u2572"})
_EUC_KR = DoubleByte("euc_kr", {0xA2E8: "\u327e", 0xA4D4: "\u3164"})
_MS949 = DoubleByte("cp949", private_areas=[((0xC9, 0xFE), _ROW)])
_YEN_AND_OVERLINE = {"\xa5": 0x5C, "\u203e": 0x7E}
_SHIFT_JIS = DoubleByte("shift_jis", {0x815C: "\u2014"}, written_as=_YEN_AND_OVERLINE)
_EUC_JP = EucJp("euc_jp", {0xA1BD: "\u2014", 0x8FA2B7: "\uff5e"}, written_as=_YEN_AND_OVERLINE)
_MS932 = DoubleByte(
    "cp932",
    dict.fromkeys((0x80, 0xA0, 0xFD, 0xFE, 0xFF), ""),
    written_as=_YEN_AND_OVERLINE
    | {"\xa2": 0x8191, "\xa3": 0x8192, "\xab": 0x81E1, "\xac": 0x81CA, "\xaf": 0x8150, "\xb5": 0x83CA}
    | {"\xb7": 0x8145, "\xb8": 0x8143, "\xbb": 0x81E2, "\u3094": 0x8394},
    avoided=b"\xed\xee",
)

CHARSETS = (
    # wkheap/Encoding.java numbers the first six alike.
    Charset("UTF-8", "UTF8", "unicode-1-1-utf-8"),
    _latin(1, 1, 1987, 100, 819),
    Charset(
        "US-ASCII",
        "ASCII",
        "646 ANSI_X3.4-1968 ANSI_X3.4-1986 IBM367 cp367 ISO646-US ISO_646.irv:1991 ISO_646.irv:1983 ascii7"
        " csASCII default iso-ir-6 us",
    ),
    Charset("UTF-16BE", "UnicodeBigUnmarked", "x-UTF-16BE ISO-10646-UCS-2"),
    Charset("UTF-16LE", "UnicodeLittleUnmarked", "x-UTF-16LE"),
    Charset("UTF-16", "UTF-16", "Unicode UnicodeBig"),
    Charset("GBK", "GBK", "cp936 windows-936", _GBK),
    Charset("x-mswin-936", "MS936", "", _MS936),
    Charset("GB2312", "EUC_CN", "x-EUC-CN gb2312-80 gb2312-1980", DoubleByte("gb2312")),
    Charset("GB18030", "GB18030", "gb18030-2022", _GB18030),
    Charset("Big5", "Big5", "csBig5", _BIG5),
    Charset("EUC-KR", "EUC_KR", "5601 csEUCKR ksc5601 ksc5601-1987", _EUC_KR),
    Charset("x-windows-949", "MS949", "windows-949", _MS949),
    Charset("Shift_JIS", "SJIS", "x-sjis csShiftJIS ms_kanji", _SHIFT_JIS),
    Charset("windows-31j", "MS932", "windows-932 csWindows31J", _MS932),
    Charset(
        "EUC-JP",
        "EUC_JP",
        "x-euc-jp eucjis csEUCPkdFmtjapanese Extended_UNIX_Code_Packed_Format_for_Japanese",
        _EUC_JP,
    ),
    _latin(2, 2, 1987, 101, 912),
    _latin(3, 3, 1988, 109, 913),
    _latin(4, 4, 1988, 110, 914),
    _iso_8859(5, "cyrillic csISOLatinCyrillic iso8859_5:1988 iso-ir-144", 915),
    _iso_8859(6, "arabic csISOLatinArabic iso8859_6:1987 iso-ir-127 ASMO-708 ECMA-114", 1089),
    _iso_8859(
        7, "greek greek8 csISOLatinGreek iso8859_7:1987 iso-ir-126 ECMA-118 ELOT_928 sun_eu_greek", 813
    ),
    _iso_8859(8, "hebrew csISOLatinHebrew iso8859_8:1988 iso-ir-138", 916),
    _latin(9, 5, 1989, 148, 920),
    Charset("x-iso-8859-11", "x-iso-8859-11", "iso-8859-11", SingleByte("iso8859_11")),
    _iso_8859(13, ""),
    _iso_8859(15, "l9 latin0 latin9 csISOlatin0 csISOlatin9 csISO885915 ISO8859_15_FDIS", 923),
    _iso_8859(16, "l10 latin10 csISO885916 iso8859_16:2001 iso-ir-226"),
    _windows(1250, "cp5346"),
    _windows(1251, "cp5347 ansi-1251"),
    _windows(1252, "cp5348 ibm1252"),
    _windows(1253, "cp5349"),
    _windows(1254, "cp5350"),
    _windows(1255),
    _windows(1256),
    _windows(1257, "cp5353"),
    _windows(1258),
    Charset("x-windows-874", "MS874", "windows-874", SingleByte("cp874")),
    Charset("KOI8-R", "KOI8_R", "koi8 csKOI8R", SingleByte("koi8_r")),
    Charset("KOI8-U", "KOI8_U", "", SingleByte("koi8_u")),
    _dos(437, "windows-437 csPC8CodePage437"),
    _dos(850, "csPC850Multilingual"),
    _dos(852, "csPCp852"),
    _dos(866, "csIBM866"),
)

_OF_THE_JDK = re.compile(
    r"x?(?:\d{3,5}c?$|(?:big|ccsid|cesu|cns|ksc|ms|tis|utf|windows)\d|cp(?:\d|ar$|gr$|is$|euc|ibm)"
    r"|cs(?:cesu|ebcdic|half|ibm|iso|jis|pc)|ebcdic|euc|ibm|iscii|iso(?:2022|ir)|jis|johab|mac|pck$|pcmulti"
    r"|s(?:hift)?jis|stsev|unicodelittle$|windowsiso)"
)
"""The families of the JDK's other encodings. A name outside them is unknown to `java` too."""


def _key(name: str) -> str:
    """Phones were lax about punctuation."""
    return name.replace("-", "").replace("_", "").lower()


_NUMBERS = {
    _key(name): number
    for number, charset in enumerate(CHARSETS)
    for name in (charset.name, charset.historical_name, *charset.aliases.split())
}


def number_of(name: str) -> int | None:
    return _NUMBERS.get(_key(name))


def may_be_the_jdks(name: str) -> bool:
    return bool(_OF_THE_JDK.match(_key(name)))
