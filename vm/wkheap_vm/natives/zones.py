"""Time zones as the JDK sees them. The rules are those of the `tzdata` package, never the host's."""

from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from io import BytesIO
from zoneinfo import ZoneInfo

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_ZONE = "java/util/NamedZone"
_SHORT_IDS = """
    ACT=Australia/Darwin AET=Australia/Sydney AGT=America/Argentina/Buenos_Aires ART=Africa/Cairo
    AST=America/Anchorage BET=America/Sao_Paulo BST=Asia/Dhaka CAT=Africa/Harare CNT=America/St_Johns
    CST=America/Chicago CTT=Asia/Shanghai EAT=Africa/Addis_Ababa ECT=Europe/Paris
    IET=America/Indiana/Indianapolis IST=Asia/Kolkata JST=Asia/Tokyo MIT=Pacific/Apia NET=Asia/Yerevan
    NST=Pacific/Auckland PLT=Asia/Karachi PNT=America/Phoenix PRT=America/Puerto_Rico
    PST=America/Los_Angeles SST=Pacific/Guadalcanal VST=Asia/Ho_Chi_Minh
    EST=Etc/GMT+5 MST=Etc/GMT+7 HST=Etc/GMT+10
"""
"""Java's own names, which `ZoneId.SHORT_IDS` specifies."""

_NOT_IN_JAVA = ("Factory", "GMT+0", "GMT-0", "ROC")
_ABBREVIATED_OTHERWISE = (
    "Africa/Windhoek",
    "America/Adak",
    "America/Atka",
    "MET",
    "Pacific/Johnston",
    "US/Aleutian",
)

_SUMMER_ALL_YEAR = {
    "Africa/Windhoek": range(2017, 10_000),
    "Eire": range(1968, 1972),
    "Europe/Dublin": range(1968, 1972),
}
"""The years in which Java counts their standard time as summer time, though no winter time came before it."""

_PRESENT_YEAR = 2025
"""`getRawOffset` and its kin speak of the present, which must not move with the host's clock."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MS = timedelta(milliseconds=1)
_HOUR_MS = timedelta(hours=1) // _MS
_WEEK_MS = timedelta(weeks=1) // _MS
_FIRST_MS = (datetime(1900, 1, 1, tzinfo=UTC) - _EPOCH) // _MS
"""Before it, the JDK gives every zone its present offset."""
_CYCLE_MS = timedelta(days=146_097) // _MS
"""The calendar repeats after 400 years, and `datetime` ends in the year 9999."""


@cache
def _keys() -> dict[str, str]:
    names = files("tzdata").joinpath("zones").read_text(encoding="ascii").split()
    short_ids = dict(pair.split("=") for pair in _SHORT_IDS.split())
    return {name: name for name in sorted(names) if name not in _NOT_IN_JAVA} | short_ids


@cache
def zone_ids() -> tuple[str, ...]:
    return tuple(_keys())


class Zone:
    def __init__(self, zone_id: str) -> None:
        self._id = zone_id
        self.data = files("tzdata.zoneinfo").joinpath(_keys()[zone_id]).read_bytes()
        self._rules = ZoneInfo.from_file(BytesIO(self.data))
        seasons = (datetime(_PRESENT_YEAR, month, 15, tzinfo=self._rules) for month in (1, 7))
        self._winter, self._summer = sorted(seasons, key=_offset_ms)
        winter_ms = (self._winter - _EPOCH) // _MS
        self.raw_offset_ms = _offset_ms(self._winter) - self.saving_ms(winter_ms)
        self.dst_savings_ms = _offset_ms(self._summer) - _offset_ms(self._winter)

    def offset_ms(self, time_ms: int) -> int:
        return self.raw_offset_ms if time_ms < _FIRST_MS else _offset_ms(self._local(time_ms))

    def saving_ms(self, time_ms: int) -> int:
        """The part of the offset that is daylight saving."""
        if time_ms < _FIRST_MS:
            return 0
        local = self._local(time_ms)
        if (years := _SUMMER_ALL_YEAR.get(self._id)) and local.year in years and not _saving_ms(local):
            return _HOUR_MS
        earlier = [self._local(time_ms - weeks * _WEEK_MS) for weeks in range(4, 53, 4)]
        if _saving_ms(local) > 0:
            # The files do not hold the amount, and `zoneinfo` guesses it once for all years.
            winter = next((each for each in earlier if not _saving_ms(each)), local)
            return max(_offset_ms(local) - _offset_ms(winter), 0) or _saving_ms(local)
        if _saving_ms(local) < 0:
            return 0
        # The database gives Ireland and a few others a negative saving in winter. Java has one in summer.
        return max(-_saving_ms(each) if _is_winter_of(each, local) else 0 for each in earlier)

    def abbreviation(self, time_ms: int) -> str | None:
        """Java has one pair for all times. None where the database has only a number, or another name."""
        if self._id in ("EST", "MST", "HST"):
            return self._id
        if self._id.startswith("Etc/GMT") and self.raw_offset_ms:
            return f"GMT{self._winter.tzname()}:00"
        if not self.saving_ms(time_ms):
            name = self._winter.tzname()
        elif self.dst_savings_ms:
            name = self._summer.tzname()
        else:
            name, standard = self._local(time_ms).tzname(), self._winter.tzname()
            name = name if name and standard and name.replace("D", "S")[:2] == standard[:2] else None
        return name if name and name.isalpha() and self._id not in _ABBREVIATED_OTHERWISE else None

    def _local(self, time_ms: int) -> datetime:
        cycles = max(time_ms // _CYCLE_MS - 1, 0)
        return (_EPOCH + (time_ms - cycles * _CYCLE_MS) * _MS).astimezone(self._rules)


@cache
def zone(number: int) -> Zone:
    return Zone(zone_ids()[number])


def _offset_ms(local: datetime) -> int:
    return (local.utcoffset() or timedelta()) // _MS


def _saving_ms(local: datetime) -> int:
    return (local.dst() or timedelta()) // _MS


def _is_winter_of(other: datetime, local: datetime) -> bool:
    return _saving_ms(other) < 0 and _offset_ms(other) - _saving_ms(other) == _offset_ms(local)


@native(_ZONE, "numberOf(Ljava/lang/String;)I")
def number_of(machine: Machine, string: int) -> int:
    zone_id = machine.objects.text(string)
    return zone_ids().index(zone_id) if zone_id in zone_ids() else -1


@native(_ZONE, "count()I")
def count(machine: Machine) -> int:
    # A phone listed next to none, and a MIDlet's heap has no room for six hundred names.
    return 0 if machine.platform.is_midlet else len(zone_ids())


@native(_ZONE, "idOf(I)Ljava/lang/String;")
def id_of(machine: Machine, number: int) -> int:
    return machine.objects.new_string(zone_ids()[number])


@native(_ZONE, "offsetAt(IJ)I")
def offset_at(machine: Machine, number: int, time_ms: int) -> int:
    return zone(number).offset_ms(time_ms)


@native(_ZONE, "savingAt(IJ)I")
def saving_at(machine: Machine, number: int, time_ms: int) -> int:
    return zone(number).saving_ms(time_ms)


@native(_ZONE, "rawOffset(I)I")
def raw_offset(machine: Machine, number: int) -> int:
    return zone(number).raw_offset_ms


@native(_ZONE, "dstSavings(I)I")
def dst_savings(machine: Machine, number: int) -> int:
    return zone(number).dst_savings_ms


@native(_ZONE, "haveSameRules(II)Z")
def have_same_rules(machine: Machine, number: int, other: int) -> int:
    return int(zone(number).data == zone(other).data)


@native(_ZONE, "abbreviationAt(IJ)Ljava/lang/String;")
def abbreviation_at(machine: Machine, number: int, time_ms: int) -> int:
    name = zone(number).abbreviation(time_ms)
    return machine.objects.new_string(name) if name else 0
