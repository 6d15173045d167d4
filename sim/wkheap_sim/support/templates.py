"""Fill in the templates of Verilog benches and of FuseSoC's core file."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(module: str, template: str, **values: object) -> str:
    """Fill in a template that lies beside that module."""
    templates = Environment(
        loader=PackageLoader(module.rpartition(".")[0], "."),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template(template).render(values)
