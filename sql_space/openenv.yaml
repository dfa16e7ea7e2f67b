spec_version: 1
name: sql_agent_env
version: 1.0.0
description: Answer business questions in SQL, graded on visible and hidden databases
type: space
runtime: fastapi
app: server.app:app
port: 8000
validation:
  reward:
    range: [0.0, 1.0]
    oracle_tolerance: 0.0
    floor_margin: 0.8
  resources:
    cpu: 1.0
    memory_mb: 1024
    disk_mb: 64
    episode_timeout_s: 60.0
  network:
    mode: no-network
  capabilities:
    verifier:
      kind: reward_channel
    task_api: true
    declared_task_count:
      train: 36
      test: 12
  types:
    tags: [sql]
  execution:
    probe_path: validation/runtime.json
