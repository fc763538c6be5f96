"""The one path that every turn takes, whether from the library, the command line, the server or the lab."""

from suasion.agent.agent import Agent
from suasion.agent.chat import Chat

__all__ = ["Agent", "Chat"]
