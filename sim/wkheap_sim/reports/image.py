"""What `wkheap image` says."""

from typing import TYPE_CHECKING

from wkheap_sim.reports.text import printable, table
from wkheap_sim.support.sizes import format_size

if TYPE_CHECKING:
    from wkheap_sim.heaps import Image


def image_summary(image: "Image") -> str:
    census = image.census
    counts = {
        "instances": census.instances,
        "object arrays": census.object_arrays,
        "primitive arrays": census.primitive_arrays,
        "classes": census.classes,
    }
    return "\n".join(
        [
            printable(f"{image.dump_file}: {census.format}, {census.id_bytes}-byte ids"),
            table([[name, f"{count:,}"] for name, count in counts.items()], left_columns=1),
            *image.notes,
            printable(f"Wrote {format_size(image.image_bytes)} to {image.path}"),
        ]
    )
