"""A MIDlet's dealings with the phone, and the user interface's."""

from wkheap_vm.midp.events import Events
from wkheap_vm.midp.natives.probes import note_url
from wkheap_vm.midp.phone import Phone
from wkheap_vm.midp.suite import MIDLET_CLASS
from wkheap_vm.midp.view import Command, Element, Item, ItemKind, ScreenKind, View
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_HOST = "javax/microedition/lcdui/Host"
_STRING = "Ljava/lang/String;"
_GRANTED = {"javax.microedition.io.Connector.http", "javax.microedition.io.Connector.https"}
_HANDLED = ("http:", "https:", "tel:")


def _events(machine: Machine) -> Events:
    return machine.part(Events)


def _text(machine: Machine, string: int) -> str | None:
    return machine.objects.text(string) if string else None


@native(MIDLET_CLASS, "notifyDestroyed()V")
def notify_destroyed(machine: Machine, this: int) -> None:
    _events(machine).notify_destroyed()


@native(MIDLET_CLASS, "notifyPaused()V")
def notify_paused(machine: Machine, this: int) -> None:
    _events(machine).notify_paused()


@native(MIDLET_CLASS, "resumeRequest()V")
def resume_request(machine: Machine, this: int) -> None:
    events = _events(machine)
    events.post(events.resume)


@native(MIDLET_CLASS, f"getAppProperty({_STRING}){_STRING}")
def app_property(machine: Machine, this: int, key: int) -> int:
    value = machine.part(Phone).properties.get(machine.objects.text(machine.not_null(key)))
    return 0 if value is None else machine.objects.new_string(value)


@native(MIDLET_CLASS, f"checkPermission({_STRING})I")
def check_permission(machine: Machine, this: int, name: int) -> int:
    if (text := _text(machine, name) or "") in _GRANTED:
        return 1
    if text.startswith(("javax.", "com.")):
        machine.gaps.note(f"the API of the permission {text}")
    return 0


@native(MIDLET_CLASS, f"handOver({_STRING})Z")
def hand_over(machine: Machine, url: int) -> int:
    text = machine.objects.text(machine.not_null(url))
    if text and not text.lower().startswith(_HANDLED):  # An empty URL cancels earlier requests.
        note_url(machine, text)
        return 0
    machine.report.observe("platform request", ascii(text).encode())
    return 1


@native(_HOST, "wake()V")
def wake(machine: Machine) -> None:
    _events(machine).wake()


@native(_HOST, "showFrame()V")
def show_frame(machine: Machine) -> None:
    _events(machine).show_frame()


@native(_HOST, "signal(II)V")
def signal(machine: Machine, kind: int, value: int) -> None:
    machine.report.observe("signal", f"{kind} {value}".encode())


@native(_HOST, f"beginView(I{_STRING}{_STRING}I)V")
def begin_view(machine: Machine, kind: int, title: int, ticker: int, height: int) -> None:
    _events(machine).draft = View(ScreenKind(kind), _text(machine, title), _text(machine, ticker), height)


@native(_HOST, f"addCommand({_STRING}{_STRING}I)V")
def add_command(machine: Machine, label: int, long_label: int, command_type: int) -> None:
    draft = _events(machine).draft
    commands = draft.items[-1].commands if draft.items else draft.commands
    commands.append(Command(machine.objects.text(label), _text(machine, long_label), command_type))


@native(_HOST, f"addItem(I{_STRING}{_STRING}II)V")
def add_item(machine: Machine, kind: int, label: int, text: int, mode: int, limit: int) -> None:
    item = Item(ItemKind(kind), _text(machine, label), _text(machine, text), mode, limit)
    _events(machine).draft.items.append(item)


@native(_HOST, f"addElement({_STRING}Z)V")
def add_element(machine: Machine, text: int, selected: int) -> None:
    _events(machine).draft.items[-1].elements.append(Element(machine.objects.text(text), bool(selected)))


@native(_HOST, "addValue(I)V")
def add_value(machine: Machine, value: int) -> None:
    _events(machine).draft.items[-1].value = value


@native(_HOST, "endView()V")
def end_view(machine: Machine) -> None:
    _events(machine).publish_view()
