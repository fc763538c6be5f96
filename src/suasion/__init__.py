"""Agents that persuade well and honestly."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from suasion.agent import Agent as Agent
    from suasion.agent import Chat as Chat
    from suasion.campaign import Campaign as Campaign
    from suasion.dialogue import Case as Case
    from suasion.dialogue import Message as Message
    from suasion.dialogue import Reply as Reply
    from suasion.dialogue import Source as Source
    from suasion.dialogue import Usage as Usage
    from suasion.errors import InputError as InputError
    from suasion.errors import ModelError as ModelError
    from suasion.errors import StoreError as StoreError
    from suasion.errors import SuasionError as SuasionError
    from suasion.knowledge.experience import Experience as Experience
    from suasion.methods import Context as Context
    from suasion.methods import Draft as Draft
    from suasion.methods import Method as Method
    from suasion.mind import Mind as Mind
    from suasion.offers import Offer as Offer

# Imported on first use, so that the command line starts quickly.
_MODULES = {
    "agent": ("Agent", "Chat"),
    "campaign": ("Campaign",),
    "dialogue": ("Case", "Message", "Reply", "Source", "Usage"),
    "errors": ("InputError", "ModelError", "StoreError", "SuasionError"),
    "knowledge.experience": ("Experience",),
    "methods": ("Context", "Draft", "Method"),
    "mind": ("Mind",),
    "offers": ("Offer",),
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'suasion' has no attribute '{name}'")
    return getattr(import_module(f"suasion.{_HOMES[name]}"), name)
