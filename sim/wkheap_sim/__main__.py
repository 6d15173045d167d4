import sys

from wkheap_sim.cli import main

sys.exit(main())
