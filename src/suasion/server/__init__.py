"""The HTTP API, the console and the widget. `app.create_app` puts them together."""
