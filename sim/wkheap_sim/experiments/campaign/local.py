"""Make runs in worker processes on this host, which may be that of a Dask worker."""

import pickle
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial

from wkheap_sim.experiments.campaign.inputs import CParcel, Parcel
from wkheap_sim.experiments.campaign.records import Record
from wkheap_sim.experiments.campaign.worker import Task, make_run
from wkheap_sim.support.notices import log
from wkheap_sim.support.parallel.pool import Crash, Pool

Job = tuple[Parcel | CParcel, Task]
Events = Generator[tuple[int, Record] | str, None, None]
"""A job's number with its record, or else a few words on what is going on. Closing it stops all work."""


def run_locally(jobs: Sequence[Job], pool: Pool) -> Events:
    with closing(pool.run([partial(make_run, *job) for job in jobs])) as events:
        for event in events:
            yield event if isinstance(event, str) else (event[0], _record(event[1]))


def _record(answer: str | Crash) -> Record:
    if isinstance(answer, Crash):
        return Record(fault="crashed", note=answer.cause, error_tail=answer.output_tail)
    return Record.from_json(answer)


def carry_out(parcel: bytes, task: bytes) -> str:
    """On a Dask worker's thread. The VM gets a process: it holds the GIL, and could take the worker down."""
    import distributed
    from distributed.worker import thread_state

    worker, key = distributed.get_worker(), thread_state.key
    job = pickle.loads(parcel), pickle.loads(task)
    with Pool(1, log.info) as pool, closing(run_locally([job], pool)) as events:
        for event in events:
            if not isinstance(event, str):
                return event[1].to_json()
            # Dask cannot stop a thread, and an endless program would hold this one for ever.
            state = worker.state.tasks.get(key)
            if state is None or state.state == "cancelled" or worker.status.name in ("closing", "closed"):
                break
    raise distributed.Reschedule
