"""The server: its features, and the processes that run them.

Nothing that can be imported from here is public: any release may change it. The settings, the
`python -m` entry points that deployments run, and the gRPC game services are.
"""

import gc

# Imports make objects that live for good, and a request's objects die by their counts. Scanning
# them as often as Python would is a tenth of a start, and most of the slowest requests' time.
gc.set_threshold(50_000, 20, 100)
