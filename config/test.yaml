# Used by the test suite.
# Laid over base.yaml. Addresses and secrets are settings: see docs/server/configuration.md.
logger:
  enable: true
  level: info
  format: compact
  override_filter: valka=warn,loco_rs=warn
