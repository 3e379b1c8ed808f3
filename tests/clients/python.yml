# openapi-python-client reads these only if it is told that they are text.
content_type_overrides:
  application/openmetrics-text: text/plain
  image/svg+xml: text/plain
