"""The contract: proto messages, their JSON form, and the problems a request can meet.

The gRPC game services in the .proto files are public. Nothing that can be imported from here is.
"""
