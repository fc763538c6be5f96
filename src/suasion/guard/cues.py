"""Lists of wordings, as one pattern."""

import re


def cues(*wordings: str) -> re.Pattern[str]:
    """Match any of them, in any case. Word boundaries are ASCII, so they hold beside Chinese characters."""
    return re.compile("|".join(f"(?:{wording})" for wording in wordings), re.IGNORECASE | re.ASCII)
