"""The line between wkheap and a simulator's process: a socket pair, whose far end is its standard input."""

from multiprocessing.connection import Connection

from wkheap_sim.rtl.job import Job


def connect_to_parent() -> tuple[Connection, Job]:
    """Inside the simulator. If wkheap dies, the line closes and the simulation ends."""
    link = Connection(0)
    return link, link.recv()
