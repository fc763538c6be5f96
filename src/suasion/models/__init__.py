"""Chat models, hosted and embedded, and the small encoders."""

import os

# OpenVINO reports usage unless this is set before it is imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
