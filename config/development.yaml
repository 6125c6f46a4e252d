# The default. It is safe to serve a club with it.
# Laid over base.yaml. Addresses and secrets are settings: see docs/server/configuration.md.
logger:
  enable: true
  level: info
  format: compact
  override_filter: valka=info,loco_rs=warn
