"""Times every interface. With no names, all but the soak, which takes half an hour.

python -m benchmarks [NAME...]

`benchmarks.trends` stands apart: it measures accuracy, on files of your own.
"""

import subprocess
import sys
from functools import partial

from benchmarks import coding, commands, custom_rules, files, other_spans, service, soak

CASES = {
    case.__name__: case
    for case in (
        *(service.protocols, service.cores, service.postgresql, other_spans.other_spans, service.latency),
        *(service.memory, service.growth, service.long_session, service.late_spans),
        *(coding.coding, coding.long_coding_session, coding.peak_memory),
        *(custom_rules.custom_rules, commands.commands, commands.dialects, files.files),
    )
} | {
    name: partial(subprocess.run, [sys.executable, "-m", f"benchmarks.{name}"], check=True)
    for name in ("transport", "investigation", "embedding", "agent_library")
}
KNOWN = CASES | {"soak": soak.soak}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(KNOWN):
        sys.exit(f"there is no benchmark {', '.join(unknown)}; choose from {', '.join(KNOWN)}")
    for name in sys.argv[1:] or CASES:
        KNOWN[name]()
