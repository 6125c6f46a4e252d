# As development, with JSON logs.
# Laid over base.yaml. Addresses and secrets are settings: see docs/server/configuration.md.
logger:
  enable: true
  level: info
  format: json
  override_filter: valka=info,loco_rs=warn
