"""The rules, the event log, the gRPC services and the workers.

Nothing that can be imported from here is public: any release may change it. The settings, the
`python -m` entry points that deployments run, and the gRPC game services are.
"""
