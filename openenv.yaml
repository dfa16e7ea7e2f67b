spec_version: 1
name: api_design_env
version: 1.0.0
description: Design, repair and extend REST APIs from a product brief
type: space
runtime: fastapi
app: server.app:app
port: 8000
validation:
  reward:
    # Gain stays within 0 to 1. Shaped, the default on curated, adds 0.2 of the total's rise.
    range: [0.0, 1.2]
    oracle_tolerance: 0.0
    floor_margin: 1.0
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
    rubric_tree: true
    task_api: true
    declared_task_count:
      curated: 24
      curated-v2: 12
      train: 6600000
      validation: 360
      test: 1080
      train-v1: 1080000
      validation-v1: 540
      test-v1: 540
      train-v2: 3600000
      validation-v2: 540
      test-v2: 540
      train-v3: 6600000
      validation-v3: 360
      test-v3: 1080
  types:
    tags: [api-design]
  execution:
    probe_path: validation/runtime.json
