version: 1
id: ci_cd_pipeline_api
difficulty: hard
brief: |-
  Our platform team is opening its build and deployment service to the rest of engineering.

  A pipeline has a name, a repository and a status, either active or paused. It owns its runs, webhooks and secrets.

  A run is started for a branch and, optionally, a particular commit. It has a status, and the server records when it started. Each run owns the jobs that it is split into and the artifacts that it produces, and the server makes both. A job has a name, a status and an exit code, and one log. An artifact has a name, a size in bytes and a checksum, and its content is a file.

  A webhook has a URL, a list of events that it wants to hear about and a signing secret. A secret is a name with a value, and the server records when it was last updated.
resources:
  pipeline:
    also: [workflow]
    fields:
      name: {type: string, also: [title]}
      repository: {type: string, also: [repo, repository url, repo url, source]}
    workflow_fields:
      status: {type: string, also: [state, paused, active, enabled]}
  run:
    parent: pipeline
    also: [build, execution]
    fields:
      branch: {type: string, also: [ref, branch name, git ref]}
      commit: {type: string, also: [sha, commit sha, commit hash, revision], optional: true}
    workflow_fields:
      status: {type: string, also: [state, result]}
    server_fields:
      started: {type: datetime, also: [start time, start, created]}
  job:
    parent: run
    also: [step, task, stage]
    workflow_fields:
      status: {type: string, also: [state, result]}
    server_fields:
      name: {type: string, also: [title, label]}
      exit code: {type: integer, also: [exit status, return code]}
  log:
    kind: singleton
    parent: job
    also: [output, console, trace]
  artifact:
    parent: run
    also: [artefact, asset]
    server_fields:
      name: {type: string, also: [filename, file name, path]}
      size: {type: integer, also: [length, byte count, file size]}
      checksum: {type: string, also: [hash, digest, sha256]}
  content:
    kind: singleton
    parent: artifact
    also: [download, file, archive, raw]
  webhook:
    parent: pipeline
    also: [hook, web hook, subscription]
    fields:
      URL: {type: string, also: [target url, callback url, endpoint, address]}
      events: {type: array, also: [event types, triggers, topics]}
    secret_fields:
      signing secret: {type: string, also: [signing key, shared secret, token]}
  secret:
    parent: pipeline
    also: [credential, variable]
    fields:
      name: {type: string, also: [key, label]}
    secret_fields:
      value: {type: string, also: [plaintext, new value, encrypted value]}
    server_fields:
      updated: {type: datetime, also: [last updated, modified, rotated, update time]}
constraints:
  - says: A team creates a pipeline for each repository.
    needs: [{do: create, to: pipeline}]
  - says: During a release freeze they pause a pipeline, and afterwards they resume it.
    needs:
      - {do: action, to: pipeline, verbs: [pause, suspend, disable], sets: status, states: [paused]}
      - {do: action, to: pipeline, verbs: [resume, resumption, unpause, enable, activate], sets: status, states: [active]}
  - says: >-
      An engineer starts a new run of a pipeline. Building takes many minutes, so the request is
      only accepted into a queue, and nobody waits on it.
    needs: [{do: create, to: run, verbs: [start, trigger, dispatch, run], demands: [deferred]}]
  - says: Engineers list a pipeline's runs by branch or status, and look up a single run to see how it is doing.
    needs: [{do: list, to: run, filters: [branch, status]}, {do: read, to: run}]
  - says: They can cancel a run that is still going, but runs are our audit trail and are never deleted.
    needs: [{do: action, to: run, verbs: [cancel, cancellation, abort, stop], sets: status, states: [cancelled], may_wait: true}]
    forbids: [{do: delete, to: run}]
  - says: They can list the jobs of a run and read a job's log, which nobody may alter or delete.
    needs: [{do: list, to: job}, {do: read, to: log}]
    forbids: [{do: update, to: log}, {do: delete, to: log}]
  - says: An engineer can retry a failed job. That too is queued, and the answer comes back before the work is done.
    needs: [{do: action, to: job, verbs: [retry, rerun, restart], demands: [deferred]}]
  - says: A job that deploys to production waits until a release manager approves it.
    needs: [{do: action, to: job, verbs: [approve, approval, authorize], sets: status, may_wait: true}]
  - says: Testers list the artifacts of a run and download the content of one.
    needs: [{do: list, to: artifact}, {do: read, to: content}]
  - says: >-
      A team can add a webhook to a pipeline, and test it by having us send a sample call. Its
      signing secret is chosen by the team and never shown again.
    needs:
      - {do: create, to: webhook, verbs: [register, subscribe]}
      - {do: action, to: webhook, verbs: [test, ping, test delivery], may_wait: true}
  - says: Teams add secrets to a pipeline and list the ones that it has, though no value ever comes back out.
    needs: [{do: create, to: secret}, {do: list, to: secret}]
  - says: If one leaks, they rotate the secret by supplying a new value.
    needs: [{do: action, to: secret, verbs: [rotate, rotation, roll], sets: value, takes: [value]}]
  - says: Build machines are started and stopped automatically, out of the engineers' sight.
