"""What `wkheap techniques` found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wkheap_sim.experiments.techniques.rows import Row
from wkheap_sim.experiments.techniques.studies import Detail
from wkheap_sim.experiments.techniques.tables import cases_table, detail_table
from wkheap_sim.runs.backends import MODEL
from wkheap_sim.support.documents import document_header
from wkheap_vm import Config


@dataclass(frozen=True)
class TechniqueComparison:
    config: Config
    rows: tuple[Row, ...]
    details: Mapping[str, Sequence[Detail]]
    notes: tuple[str, ...]

    @property
    def exit_status(self) -> int:
        return int(any(row.problem for row in self.rows))

    def to_dict(self) -> dict[str, Any]:
        return document_header() | {
            "backend": MODEL.name,
            "codec": str(self.config.codec),
            "rows": [row.to_dict() for row in self.rows],
            "details": {
                name: {detail.key: detail.to_dict() for detail in details}
                for name, details in self.details.items()
            },
            "notes": list(self.notes),
        }

    def __repr__(self) -> str:
        tables = [cases_table(self.rows, self.config.codec, self.notes)]
        tables += [detail_table(detail) for details in self.details.values() for detail in details]
        return "\n\n".join(map(str, tables))
