"""Bringing a website's pages into a campaign's docs/."""
