"""HTTP requests, answered from the scenario."""

from datetime import UTC

from wkheap_vm.midp.phone import Phone
from wkheap_vm.midp.replies import Reply
from wkheap_vm.natives.registry import native
from wkheap_vm.natives.system import current_time_ms
from wkheap_vm.runtime.machine import Machine

_RADIO = "javax/microedition/io/Radio"


def _reply(machine: Machine, number: int) -> Reply:
    return machine.part(Phone).network.replies[number]


def _headers(machine: Machine, number: int) -> tuple[tuple[str, str], ...]:
    from email.utils import formatdate  # Slow to import, and most runs make no request.

    headers = _reply(machine, number).headers
    if any(name.lower() == "date" for name, _ in headers):
        return headers
    return (*headers, ("Date", formatdate(current_time_ms(machine) // 1000, usegmt=True)))


@native(_RADIO, "request(Ljava/lang/String;Ljava/lang/String;)I")
def request(machine: Machine, method: int, url: int) -> int:
    line = machine.objects.text(method), machine.objects.text(url)
    machine.report.observe("request", " ".join(line).encode("utf-8", "surrogatepass"))
    return machine.part(Phone).network.request(*line)


@native(_RADIO, "sendHeader(Ljava/lang/String;Ljava/lang/String;)V")
def send_header(machine: Machine, name: int, value: int) -> None:
    line = f"{machine.objects.text(name)}: {machine.objects.text(value)}"
    machine.report.observe("request header", line.encode("utf-8", "surrogatepass"))


@native(_RADIO, "send([BI)V")
def send(machine: Machine, array: int, count: int) -> None:
    machine.report.observe("request body", machine.objects.array_bytes(array, 0, count))


@native(_RADIO, "latencyMillis(I)I")
def latency_ms(machine: Machine, number: int) -> int:
    return _reply(machine, number).latency_ms


@native(_RADIO, "failure(I)Ljava/lang/String;")
def failure(machine: Machine, number: int) -> int:
    text = _reply(machine, number).failure
    return 0 if text is None else machine.objects.new_string(text)


@native(_RADIO, "status(I)I")
def status(machine: Machine, number: int) -> int:
    return _reply(machine, number).status


@native(_RADIO, "message(I)Ljava/lang/String;")
def message(machine: Machine, number: int) -> int:
    return machine.objects.new_string(_reply(machine, number).message)


@native(_RADIO, "headerCount(I)I")
def header_count(machine: Machine, number: int) -> int:
    return len(_headers(machine, number))


@native(_RADIO, "headerPart(II)Ljava/lang/String;")
def header_part(machine: Machine, number: int, index: int) -> int:
    return machine.objects.new_string(_headers(machine, number)[index // 2][index % 2])


@native(_RADIO, "bodyLength(I)I")
def body_length(machine: Machine, number: int) -> int:
    return len(_reply(machine, number).body)


@native(_RADIO, "receive(II[B)I")
def receive(machine: Machine, number: int, position: int, buffer: int) -> int:
    data = _reply(machine, number).body[position : position + machine.objects.length(buffer)]
    machine.objects.set_array_bytes(buffer, 0, data)
    return len(data)


@native(_RADIO, "parseDate(Ljava/lang/String;J)J")
def parse_date(machine: Machine, string: int, otherwise: int) -> int:
    from email.utils import parsedate_to_datetime

    text = machine.objects.text(string)
    try:
        date = parsedate_to_datetime(text)
        # A date that names no zone is in GMT, and never in the host's zone.
        return int(date.replace(tzinfo=date.tzinfo or UTC).timestamp()) * 1000
    except (ValueError, OverflowError):
        return otherwise
