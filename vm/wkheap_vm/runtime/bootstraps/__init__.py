"""Link `invokedynamic`, and the constants that need code, by writing a hidden class.

The class's code is ordinary bytecode, so it is verified, counted, translated and collected like any other.
javac's bootstrap methods are never called: each has a writer that does its work.
"""

from collections.abc import Callable

from wkheap_vm.classfile.model import CallSite, ClassFile, PoolConstant
from wkheap_vm.runtime.bootstraps import handles, lambdas, records, strings, switches
from wkheap_vm.runtime.bootstraps.writing import ENTRY
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.loader import Loader

_WRITERS: dict[str, Callable[[str, JavaClass, CallSite], ClassFile]] = {
    "java/lang/invoke/StringConcatFactory.makeConcat": strings.concatenation,
    "java/lang/invoke/StringConcatFactory.makeConcatWithConstants": strings.concatenation,
    "java/lang/invoke/LambdaMetafactory.metafactory": lambdas.lambda_,
    "java/lang/invoke/LambdaMetafactory.altMetafactory": lambdas.lambda_,
    "java/lang/runtime/ObjectMethods.bootstrap": records.record_method,
    "java/lang/runtime/SwitchBootstraps.typeSwitch": switches.switch,
    "java/lang/runtime/SwitchBootstraps.enumSwitch": switches.switch,
}


def link_call_site(loader: Loader, host: JavaClass, site: CallSite) -> Method:
    """The static method that does what the call site asks for, or that gives the constant."""
    if host.file.made_for:
        host = loader.load(host.file.made_for)
    if not isinstance(site, PoolConstant):
        write = _WRITERS.get(f"{site.bootstrap.owner}.{site.bootstrap.name}", handles.call_site_class)
        return _linked(loader, host, site, write)
    if site.key not in host.constants:
        host.constants[site.key] = _linked(loader, host, site, handles.constant_class)
    return host.constants[site.key]


def _linked(
    loader: Loader, host: JavaClass, site: CallSite, write: Callable[[str, JavaClass, CallSite], ClassFile]
) -> Method:
    try:
        file = write(loader.hidden_name(host), host, site)
    except (AttributeError, IndexError, KeyError, StopIteration, TypeError, ValueError):
        name = f"{site.bootstrap.owner}.{site.bootstrap.name}"
        raise LinkError("BootstrapMethodError", f"{name} has the wrong arguments") from None
    return loader.define_hidden(file, host).methods[ENTRY, site.descriptor]
