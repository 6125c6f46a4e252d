# Shared by every environment and compiled into the binary.
# The settings fill in the address, the database and the mail server.
server:
  host: http://localhost
  port: 5150

database:
  uri: ""
  enable_logging: false
  min_connections: 1
  max_connections: 8
  connect_timeout: 30000
  idle_timeout: 600000
  # App::before_run migrates, under a lock.
  auto_migrate: false

# Loco asks for a queue section. App::after_context puts the outbox in this queue's place.
queue:
  kind: Sqlite
  uri: "sqlite::memory:"
  min_connections: 0
  connect_timeout: 30000
