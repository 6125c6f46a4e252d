# Everything that VALKA is built and tested with. The scripts in bin/ install from this list,
# into ./.tools, only what the machine lacks.
name: valka
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - nodejs=24
  - binaryen
  - mailpit
  - redis-server
  - postgresql
  - rclone
