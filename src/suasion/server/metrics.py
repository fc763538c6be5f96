"""Prometheus metrics. No label holds anything that a customer wrote or that names one."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "suasion_request_seconds",
            "Time to answer a request",
            ["method", "route", "status"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.replies = Counter(
            "suasion_replies", "Replies, by action or by why held", ["campaign", "result"], registry=registry
        )
        self.in_progress = Gauge("suasion_replies_in_progress", "Replies being written", registry=registry)
        self.documents_waiting = Gauge(
            "suasion_documents_waiting", "Files not yet served as they are", ["campaign"], registry=registry
        )
        self.tokens = Counter("suasion_tokens", "Model tokens", ["model", "direction"], registry=registry)
        self.dollars = Counter("suasion_dollars", "Cost of priced models", ["model"], registry=registry)
        self.webhooks = Counter("suasion_webhook_attempts", "Webhooks sent", ["result"], registry=registry)
