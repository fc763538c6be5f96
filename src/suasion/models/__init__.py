"""Chat models, hosted and embedded, and the small encoders."""

import os
from collections.abc import Mapping

from suasion.errors import InputError
from suasion.models.base import Model

__all__ = ["DEFAULT_LOCAL", "Model", "open_model", "open_models"]

# OpenVINO reports usage unless this is set before it is imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

DEFAULT_LOCAL = "ibm-granite/granite-3.3-2b-instruct"


def open_model(spec: str | Model, base_url: str | None = None) -> Model:
    """The model that `local`, `local:HUB_ID_OR_FOLDER` or `PROVIDER:NAME` names. Nothing is loaded yet."""
    if isinstance(spec, Model):
        return spec
    if _prefix(spec) != "local":
        from suasion.models.hosted import Hosted

        return Hosted(spec.strip(), base_url)
    if base_url:
        raise InputError(
            f"the model '{spec}' runs on this machine and takes no base URL; "
            "name the server's model with --model NAME, or leave out --base-url"
        )
    from suasion.models.embedded import Embedded

    return Embedded(spec.partition(":")[2].strip() or DEFAULT_LOCAL)


def open_models(specs: Mapping[str, str | Model], base_url: str | None = None) -> dict[str, Model]:
    """A model for each role of a run that has one base URL. Roles that name the same model share it.

    The URL is for the OpenAI-compatible models, so a judge can be `local` or at another provider.
    If there are none, it is for the hosted ones. If no model can use it, that is an error.
    """
    from suasion.models.providers import PROVIDERS

    named = [spec for spec in specs.values() if isinstance(spec, str)]
    hosted = [spec for spec in named if _prefix(spec) != "local"]
    compatible = [spec for spec in hosted if _prefix(spec) == "openai" or _prefix(spec) not in PROVIDERS]
    served = compatible or hosted or named
    opened = {spec: open_model(spec, base_url if spec in served else None) for spec in dict.fromkeys(named)}
    return {role: opened[spec] if isinstance(spec, str) else spec for role, spec in specs.items()}


def _prefix(spec: str) -> str:
    return spec.partition(":")[0].strip().lower()
