"""What `wkheap paper` found."""

from dataclasses import dataclass
from typing import Any

from wkheap_sim.experiments.paper.rows import Row, headline, means_of
from wkheap_sim.experiments.paper.tables import paper_source, paper_tables
from wkheap_sim.support.documents import document_header
from wkheap_vm import Config


@dataclass(frozen=True)
class Evaluation:
    config: Config
    rows: tuple[Row, ...]

    @property
    def exit_status(self) -> int:
        return max(row.comparison.exit_status for row in self.rows)

    def to_dict(self) -> dict[str, Any]:
        return document_header() | {
            "means": means_of([row.comparison for row in headline(self.rows)]),
            "wk_means": means_of([row.with_wk for row in headline(self.rows)]),
            "rows": [row.to_dict() for row in self.rows],
        }

    def __repr__(self) -> str:
        tables = paper_tables(self.rows, self.config)
        return "\n\n".join([paper_source(self.rows, self.config), *map(str, tables)])
