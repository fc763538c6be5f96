from pathlib import Path

from platformdirs import user_cache_path

CHAT_TASK = "text-generation-with-past"


def converted(hub_id: str, task: str) -> Path:
    return user_cache_path("suasion") / "models" / hub_id.replace("/", "--")
