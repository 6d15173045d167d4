"""A running program. `machine.Machine` holds all its parts, and `plugins` says what can be plugged into it.

classes   `loader`, `classes`, `initializer`, `bootstraps/`, `code`; `linkage` checks without running
objects   `objects`, `roots`, `frames`, `copying`, `hashes`, `latin1`, `snapshots`
threads   `threads`, `monitors`, `timers`, `launcher`, `lifecycle`, `unwinding`, `thread_dump`
time      `clock`, `watchdog`
outside   `console`, `arrivals`, `report`, `gaps`, `host`
"""
