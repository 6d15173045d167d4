"""Every encoding that the class library has, under the names that the JDK knows it by."""

import re
from dataclasses import dataclass

from wkheap_vm.charsets.tables import DoubleByte, EucJp, Gb18030, SingleByte


@dataclass(frozen=True)
class Charset:
    name: str
    historical_name: str
    """What readers and writers report."""

    aliases: str
    """Spelt as `Charset.aliases` gives them."""

    table: SingleByte | None = None
    """None for the six that the library's Java code handles."""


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
    Charset("UTF-8", "UTF8", "UTF8 unicode-1-1-utf-8"),
    Charset(
        "ISO-8859-1",
        "ISO8859_1",
        "819 8859_1 IBM-819 IBM819 ISO8859-1 ISO8859_1 ISO_8859-1 ISO_8859-1:1987 ISO_8859_1 cp819"
        " csISOLatin1 iso-ir-100 l1 latin1",
    ),
    Charset(
        "US-ASCII",
        "ASCII",
        "646 ANSI_X3.4-1968 ANSI_X3.4-1986 ASCII IBM367 ISO646-US ISO_646.irv:1991 ascii7 cp367 csASCII"
        " default iso-ir-6 iso_646.irv:1983 us",
    ),
    Charset("UTF-16BE", "UnicodeBigUnmarked", "ISO-10646-UCS-2 UTF_16BE UnicodeBigUnmarked X-UTF-16BE"),
    Charset("UTF-16LE", "UnicodeLittleUnmarked", "UTF_16LE UnicodeLittleUnmarked X-UTF-16LE"),
    Charset("UTF-16", "UTF-16", "UTF_16 UnicodeBig unicode utf16"),
    Charset("GBK", "GBK", "CP936 windows-936", _GBK),
    Charset("x-mswin-936", "MS936", "ms936 ms_936", _MS936),
    Charset(
        "GB2312", "EUC_CN", "EUC_CN euc-cn euccn gb2312 gb2312-1980 gb2312-80 x-EUC-CN", DoubleByte("gb2312")
    ),
    Charset("GB18030", "GB18030", "gb18030-2022", _GB18030),
    Charset("Big5", "Big5", "csBig5", _BIG5),
    Charset(
        "EUC-KR",
        "EUC_KR",
        "5601 csEUCKR euc_kr euckr ks_c_5601-1987 ksc5601 ksc5601-1987 ksc5601_1987 ksc_5601",
        _EUC_KR,
    ),
    Charset("x-windows-949", "MS949", "ms949 ms_949 windows-949 windows949", _MS949),
    Charset("Shift_JIS", "SJIS", "csShiftJIS ms_kanji shift-jis shift_jis sjis x-sjis", _SHIFT_JIS),
    Charset("windows-31j", "MS932", "MS932 csWindows31J windows-932", _MS932),
    Charset(
        "EUC-JP",
        "EUC_JP",
        "Extended_UNIX_Code_Packed_Format_for_Japanese csEUCPkdFmtjapanese euc_jp eucjis eucjp x-euc-jp"
        " x-eucjp",
        _EUC_JP,
    ),
    Charset(
        "ISO-8859-2",
        "ISO8859_2",
        "8859_2 912 ISO8859-2 ISO_8859-2 ISO_8859-2:1987 cp912 csISOLatin2 ibm-912 ibm912 iso-ir-101"
        " iso8859_2 l2 latin2",
        SingleByte("iso8859_2"),
    ),
    Charset(
        "ISO-8859-3",
        "ISO8859_3",
        "8859_3 913 ISO8859-3 ISO_8859-3 ISO_8859-3:1988 cp913 csISOLatin3 ibm-913 ibm913 iso-ir-109"
        " iso8859_3 l3 latin3",
        SingleByte("iso8859_3"),
    ),
    Charset(
        "ISO-8859-4",
        "ISO8859_4",
        "8859_4 914 ISO_8859-4 ISO_8859-4:1988 cp914 csISOLatin4 ibm-914 ibm914 iso-ir-110 iso8859-4"
        " iso8859_4 l4 latin4",
        SingleByte("iso8859_4"),
    ),
    Charset(
        "ISO-8859-5",
        "ISO8859_5",
        "8859_5 915 ISO8859-5 ISO_8859-5 ISO_8859-5:1988 cp915 csISOLatinCyrillic cyrillic ibm-915 ibm915"
        " iso-ir-144 iso8859_5",
        SingleByte("iso8859_5"),
    ),
    Charset(
        "ISO-8859-6",
        "ISO8859_6",
        "1089 8859_6 ASMO-708 ECMA-114 ISO8859-6 ISO_8859-6 ISO_8859-6:1987 arabic cp1089"
        " csISOLatinArabic ibm-1089 ibm1089 iso-ir-127 iso8859_6",
        SingleByte("iso8859_6"),
    ),
    Charset(
        "ISO-8859-7",
        "ISO8859_7",
        "813 8859_7 ECMA-118 ELOT_928 ISO_8859-7 ISO_8859-7:1987 cp813 csISOLatinGreek greek greek8"
        " ibm-813 ibm813 iso-ir-126 iso8859-7 iso8859_7 sun_eu_greek",
        SingleByte("iso8859_7"),
    ),
    Charset(
        "ISO-8859-8",
        "ISO8859_8",
        "8859_8 916 ISO8859-8 ISO_8859-8 ISO_8859-8:1988 cp916 csISOLatinHebrew hebrew ibm-916 ibm916"
        " iso-ir-138 iso8859_8",
        SingleByte("iso8859_8"),
    ),
    Charset(
        "ISO-8859-9",
        "ISO8859_9",
        "8859_9 920 ISO8859-9 ISO_8859-9 ISO_8859-9:1989 cp920 csISOLatin5 ibm-920 ibm920 iso-ir-148"
        " iso8859_9 l5 latin5",
        SingleByte("iso8859_9"),
    ),
    Charset("x-iso-8859-11", "x-iso-8859-11", "iso-8859-11 iso8859_11", SingleByte("iso8859_11")),
    Charset(
        "ISO-8859-13", "ISO8859_13", "8859_13 ISO8859-13 iso8859_13 iso_8859-13", SingleByte("iso8859_13")
    ),
    Charset(
        "ISO-8859-15",
        "ISO8859_15",
        "8859_15 923 IBM-923 IBM923 ISO-8859-15 ISO8859-15 ISO8859_15 ISO8859_15_FDIS ISO_8859-15 L9"
        " LATIN0 LATIN9 Latin-9 cp923 csISO885915 csISOlatin0 csISOlatin9",
        SingleByte("iso8859_15"),
    ),
    Charset(
        "ISO-8859-16",
        "ISO8859_16",
        "ISO8859_16 ISO_8859-16 ISO_8859-16:2001 csISO885916 iso-ir-226 l10 latin10",
        SingleByte("iso8859_16"),
    ),
    Charset("windows-1250", "Cp1250", "cp1250 cp5346", SingleByte("cp1250")),
    Charset("windows-1251", "Cp1251", "ansi-1251 cp1251 cp5347", SingleByte("cp1251")),
    Charset("windows-1252", "Cp1252", "cp1252 cp5348 ibm-1252 ibm1252", SingleByte("cp1252")),
    Charset("windows-1253", "Cp1253", "cp1253 cp5349", SingleByte("cp1253")),
    Charset("windows-1254", "Cp1254", "cp1254 cp5350", SingleByte("cp1254")),
    Charset("windows-1255", "Cp1255", "cp1255", SingleByte("cp1255")),
    Charset("windows-1256", "Cp1256", "cp1256", SingleByte("cp1256")),
    Charset("windows-1257", "Cp1257", "cp1257 cp5353", SingleByte("cp1257")),
    Charset("windows-1258", "Cp1258", "cp1258", SingleByte("cp1258")),
    Charset("x-windows-874", "MS874", "ms-874 ms874 windows-874", SingleByte("cp874")),
    Charset("KOI8-R", "KOI8_R", "cskoi8r koi8 koi8_r", SingleByte("koi8_r")),
    Charset("KOI8-U", "KOI8_U", "koi8_u", SingleByte("koi8_u")),
    Charset("IBM437", "Cp437", "437 cp437 cspc8codepage437 ibm-437 ibm437 windows-437", SingleByte("cp437")),
    Charset("IBM850", "Cp850", "850 cp850 cspc850multilingual ibm-850 ibm850", SingleByte("cp850")),
    Charset("IBM852", "Cp852", "852 cp852 csPCp852 ibm-852 ibm852", SingleByte("cp852")),
    Charset("IBM866", "Cp866", "866 cp866 csIBM866 ibm-866 ibm866", SingleByte("cp866")),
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
