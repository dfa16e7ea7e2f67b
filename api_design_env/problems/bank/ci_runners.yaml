version: 3
world: ci_runners
revision: 1
split: train
brief:
  - "RFC 0041: a control plane for Anvil, our hosted continuous integration service. Status: proposed. The use cases below are normative; transport is left to the implementer."
  - "This RFC replaces Anvil's CI coordinator. Organisations own repositories, pipelines fan out into jobs, and self-hosted runners execute them. Motivating cases follow."
model:
  organisation:
    fields:
      name: required
      minute quota: integer
  developer:
    fields:
      handle: required, unique
  admin:
    fields:
      organisation: link, required
      handle: required
  repository:
    fields:
      organisation: link, required
      slug: unique, required
      public: boolean
      config: string
      build health: passing|failing, server
  grant:
    fields:
      repository: link, required
      developer: link, required
  pipeline:
    fields:
      repository: link, required
      branch: required
      commit hash: required
      run number: unique, server
      queued time: datetime, server
    transitions:
      abort: active -> aborted
  job:
    fields:
      pipeline: link, required
      runner: link
      name: required
      script: required
      exit code: integer
      compute cost: money, server, label billing
    transitions:
      start: pending -> running
      finish: running -> finished
  log chunk:
    fields:
      job: link, required
      text: required
  artifact:
    fields:
      job: link, required
      filename: required
      archive: binary, bulky
      digest: unique, server
    transitions:
      expire: stored -> expired
  pool:
    fields:
      organisation: link, required
      name: required
      concurrency: integer
  runner:
    fields:
      pool: link, required
      hostname: required
      architecture: amd64|arm64, required
      free disk: integer
      enrolment token: unique, server, secret
    transitions:
      enrol: provisioned -> online
      drain: online -> drained
  variable:
    fields:
      repository: link, required
      key: required
      value: required, secret
  deployment:
    permanent: true
    fields:
      pipeline: link, required
      target: staging|production, required
    transitions:
      approve: gated -> approved
  flaky test:
    fields:
      repository: link, required
      test name: required
      failure rate: number, server
    transitions:
      quarantine: suspected -> quarantined
  usage report:
    fields:
      organisation: link, required
      quarter: required
      minutes used: integer, server
  engineer:
    fields:
      name: required
  incident:
    fields:
      pool: link, required
      engineer: link
      summary: required
      severity: minor|major, required
roles:
  crawler:
    anonymous: true
    rules:
      reads repository if public == true: "Unauthenticated crawlers are limited to repositories flagged public."
      never reads pipeline, job, log chunk, artifact, variable, deployment, pool, runner, grant, flaky test, usage report, incident: "Pipelines, jobs, log chunks, artifacts, variables, deployments, pools, runners, grants, flaky tests, usage reports and incidents are out of scope for them."
  developer:
    rules:
      reads repository if grants.developer_id == me: "Invariant: a developer reaches a repository iff it has a grant naming them."
      reads pipeline, variable, flaky test via repository; reads job, deployment via pipeline; reads log chunk, artifact via job: "Reachability is transitive: repository to pipelines, variables and flaky tests; pipeline to jobs and deployments; job to log chunks and artifacts."
      never reads billing, usage report: "Billing fields and usage reports are not exposed to this principal."
      never writes deployment.approve, grant: "Developers cannot approve a deployment or write a grant."
  admin:
    says: "Administers exactly one organisation."
    rules:
      reads repository, pool, usage report if organisation_id == me.organisation_id: "The admin's organisation is the isolation boundary for repositories, pools and usage reports."
      reads runner via pool; reads pipeline, grant via repository; reads job, deployment via pipeline: "Runners are scoped by their pool, pipelines and grants by their repository, jobs and deployments by their pipeline."
  runner:
    says: "A build machine, assumed to be compromised."
    rules:
      reads job if runner_id == me; reads log chunk, artifact via job: "A runner's blast radius is the jobs scheduled onto it, with those jobs' log chunks and artifacts."
      reads runner if id == me: "It can address no runner record except itself."
      never reads billing, variable: "It has no path to billing fields or variables."
  installer:
    anonymous: true
    says: "The bootstrap script on a fresh machine."
    rules:
      never reads repository, pipeline, job, log chunk, artifact, variable, deployment, grant, flaky test, usage report, incident: "Bootstrap has no visibility of repositories, pipelines, jobs, log chunks, artifacts, variables, deployments, grants, flaky tests, usage reports or incidents."
  engineer:
    says: "Anvil's own on-call staff."
    rules:
      never reads variable, log chunk: "On-call is denied customers' variables and log chunks."
journeys:
  - by: crawler
    about: repository
    holds: slug
    steps:
      - read; shows build health; when bookmark
    says:
      - "Badges. A README embeds a static link built from the repository slug; a crawler dereferences it to get the build health."
  - by: developer
    about: repository
    steps:
      - list; shows slug, build health; search; filters build health
    says:
      - "Discovery. A developer runs a text search over repositories, optionally constrained to one build health. Rows: slug, build health. Cardinality is unbounded."
  - by: developer
    about: repository
    holds: id
    steps:
      - create pipelines; sets branch, commit hash; with jobs (name, script); shows run number
    says:
      - "Triggering. Input: a repository id. The developer creates a pipeline (branch, commit hash) atomically with its jobs (name, script). Output: the run number."
    sides:
      - step 1: when retried
        says:
          - "The git hook has at-least-once delivery, and a duplicated pipeline would publish a release twice."
          - "Assume the CLI replays on any socket error. Replays must collapse into the original run."
      - step 1: when no_retry_key
        says:
          - "Non-goal: deduplication. Builds are pure, and the shell one-liners that trigger them cannot mint a nonce."
          - "A redundant run is just a cache hit; we reject any design that makes callers supply a per-attempt identifier."
  - by: developer
    about: repository
    holds: id
    steps:
      - list pipelines; shows run number, status, queued time; filters branch
    says:
      - "History. Given a repository id, a developer enumerates its pipelines, filterable on branch, with run number, status and queued time."
    sides:
      - step 1: when feed
        says:
          - "The monorepo prepends several per second; traversal must be stable under those insertions."
          - "Iteration races with the merge queue, and must visit each row exactly once regardless."
      - step 1: when pages
        says:
          - "Manual bisection needs random access: report the total, then let them seek to the middle page."
          - "The UI renders a numbered pager (1 2 … 87) plus an overall row count."
  - by: developer
    about: pipeline
    holds: run number
    steps:
      - read; shows status, commit hash
    says:
      - "Lookup. A developer knowing only a run number resolves it to the pipeline's status and commit hash."
    sides:
      - step 1: when conceals
        says:
          - "Security consideration: numbers are sequential, so 'ungranted' and 'nonexistent' must be observably identical."
          - "This must not act as an existence oracle for runs in repositories they lack."
      - step 1: when tells_forbidden
        says:
          - "The CLI offers to request a grant when the run exists but is off limits, and suggests a typo otherwise; it needs separate signals."
          - "We accept leaking existence here: lacking permission and a missing run are two errors, not one."
  - by: developer
    about: pipeline
    holds: id
    steps:
      - action abort
    says:
      - "Interruption. A developer aborts a pipeline, addressed by id."
    sides:
      - facts: pipeline.abort needs a reason
        says:
          - "Postmortems kept finding unexplained aborts, so a reason becomes mandatory for all callers."
          - "An abort lacking a reason is malformed."
      - says:
          - "This is bound to Ctrl-C and therefore takes no further input."
          - "Considered and dropped: prompting for a justification."
  - by: runner
    about: job
    steps:
      - watch
      - read; shows script
      - action start
    says:
      - "Dispatch. A runner detects each job that is new or modified for it, loads the script, and starts the job."
    sides:
      - step 1: when push
        says:
          - "The latency budget is 500 ms. Each machine exposes a listener and registers it for the coordinator to invoke."
          - "Idle machines are suspended and woken by an inbound call from us, to a URL they supplied earlier."
      - step 1: when poll
        says:
          - "Machines are behind NAT with egress only; they loop, requesting the delta since the last iteration."
          - "Customers will not open a port. The agent therefore asks on a timer for whatever is newer than its checkpoint."
  - by: runner
    about: job
    holds: id
    steps:
      - create log chunks; sets text
      - by developer; holds id; list log chunks; shows text; when feed
      - read; shows status, exit code
    says:
      - "Tailing. The runner appends a log chunk (text) under a job id. A developer with that id alone pages through the chunks' text while appends continue, with no gaps or overlaps, and finally reads the job's status and exit code."
  - by: runner
    about: job
    holds: id
    steps:
      - update; sets exit code
      - action finish; when tells_conflict
    says:
      - "Completion. Using the job id, the runner writes the exit code, then in a distinct operation finishes the job. For the latter, 'no such job' and 'job is not running' need different errors."
  - by: runner
    about: job
    holds: id
    steps:
      - create artifacts; sets filename, archive
      - by developer; holds id; list artifacts; shows filename; when few
      - read artifacts; shows archive
    says:
      - "Outputs. Under a job id, the runner creates an artifact from a filename and an uploaded archive. A developer, holding just the job id, lists its artifacts' filenames (capped at 20) and retrieves the archive of one."
  - by: developer
    about: artifact
    holds: digest
    steps:
      - read; shows filename, job.name
    says:
      - "Provenance. From a digest and nothing else, a developer recovers the artifact's filename and the name of its job."
    sides:
      - step 1: when bookmark
        says:
          - "Digests are non-sensitive; release notes cite the result as a permalink."
          - "The digest should yield a stable, shareable URL that a browser can open."
      - facts: artifact.digest is secret
        says:
          - "Caveat: the blob store treats a digest as a bearer capability, so it is a credential and proxies must not record it."
          - "Possession of a digest unlocks the CDN copy. Handle it as key material."
  - by: developer
    about: artifact
    holds: id
    says:
      - "Retention. A developer withdraws an artifact, given its id."
    sides:
      - steps: delete
        says:
          - "The typical cause is a baked-in private key, hence hard deletion with no tombstone."
          - "Semantics: the row and its bytes cease to exist."
      - facts: artifact is permanent
        steps: action expire
        says:
          - "Supply-chain attestation makes the artifact table append-only; the operation is to expire it."
          - "It transitions to expired. Rows are immortal because signed manifests reference them."
  - by: developer
    about: repository
    holds: id
    steps:
      - update; sets config
    says:
      - "Configuration. A developer replaces the config of a repository with a known id."
    sides:
      - step 1: when contended
        says:
          - "Lost updates are the top complaint about the web editor; a write based on an outdated copy must fail."
          - "Multiple people edit concurrently, and last-writer-wins is explicitly ruled out."
      - step 1: when never_reads
        says:
          - "The caller is a stateless sync script that emits the desired text without ever inspecting ours."
          - "Git is the source of truth: the mirror overwrites blindly and implements no fetch."
  - by: developer
    about: repository
    holds: id
    steps:
      - create variables; sets key, value
    says:
      - "Environment import. With a repository id, a developer creates many variables (key, value) from a dotenv file."
    sides:
      - step 1: when all_or_nothing
        says:
          - "A username without its password breaks every build, so the import is a single transaction."
          - "One invalid entry rolls back the entire file."
      - step 1: when one_by_one
        says:
          - "Best effort: valid entries persist, and each entry gets its own verdict."
          - "Entries are independent; a rejected one is flagged while its neighbours are kept."
  - by: developer
    about: pipeline
    holds: id
    steps:
      - create deployments; sets target
      - by admin; holds deployments.id; read deployments; shows target, pipeline.commit hash
      - action approve; of deployments
      - by developer; read deployments; shows status
    says:
      - "Gates. A developer creates a deployment with a target under a pipeline id. An admin receives only the deployment id, reads its target plus the pipeline's commit hash, and approves it. The developer then re-reads the deployment for its status."
  - by: admin
    about: pool
    holds: id
    steps:
      - create runners; sets hostname, architecture
      - by installer; holds runners.enrolment token; action enrol; of runners
      - by admin; read runners; shows status
    says:
      - "Bootstrap. An admin adds a runner (hostname, architecture) to a pool id and waits for it to boot. Its enrolment token is injected into the machine image out of band; the installer enrols the runner by presenting only that token. Afterwards the admin reads the runner's status."
  - by: runner
    about: runner
    steps:
      - update; sets free disk; when never_reads
    says:
      - "Heartbeat. Every runner periodically writes free disk to its own record. The reporter is fire-and-forget and performs no reads."
  - by: admin
    about: pool
    steps:
      - list; shows name, concurrency; when few
      - list runners; shows hostname, status; filters architecture
      - action drain; of runners
    says:
      - "Maintenance. An admin lists pools (hard limit of eight; name, concurrency), descends into one's possibly thousands of runners (hostname, status; filterable on architecture), and drains a chosen runner."
  - by: admin
    about: repository
    holds: id, grants.developer.id
    steps:
      - create grants; sets developer
    says:
      - "Sharing. An admin with a repository id and a developer id creates a grant on that repository for that developer."
  - by: admin
    about: usage report
    steps:
      - create; sets quarter; shows minutes used
    says:
      - "Metering. An admin generates a new usage report for their organisation, parameterised by quarter; the result of interest is minutes used."
    sides:
      - step 1: when later
        then: read; shows minutes used
        says:
          - "This is a cold-storage scan that outlives any load balancer timeout, so the result is retrieved subsequently."
          - "p50 runtime is 20 minutes. The admin submits, disconnects, and returns for the number."
      - step 1: when at_once
        says:
          - "Counters are pre-aggregated; the value is returned synchronously."
          - "The calling script has no wait loop and must receive the value from the same exchange."
  - by: developer
    about: job
    holds: id
    says:
      - "Job detail. Both a developer and an admin inspect a job from its id."
    sides:
      - by: developer, admin
        steps: read; shows name, exit code
        says:
          - "They share a frontend component, which shows either of them name and exit code."
          - "The projection (name, exit code) and the client code are common to the pair."
      - steps:
          - read; shows name, exit code
          - by admin; holds id; read; shows name, exit code, compute cost
        says:
          - "Each gets name and exit code; the admin's view additionally carries compute cost."
          - "Projections diverge: name and exit code for the developer, those plus compute cost for the admin."
  - by: developer
    about: flaky test
    holds: id
    says:
      - "Triage. A developer acts on a flaky test, referenced by id."
    sides:
      - steps: action quarantine
        says:
          - "They quarantine it, a guarded transition that is legal only from suspected."
          - "Quarantining it is a state-machine edge with side effects on merge checks."
      - facts: flaky test.status is a free label
        steps: update; sets status
        says:
          - "They assign its status. There is no state machine; it is plain metadata."
          - "Status is an advisory tag that they overwrite, every value being reachable from every other."
  - by: engineer
    about: incident
    steps:
      - list; shows summary, pool.name; filters severity
    says:
      - "Operations. An engineer lists incidents with summary and pool name, filterable on severity."
    sides:
      - facts: engineer reads incident if engineer_id == me
        says:
          - "Just-in-time access applies globally: an incident is unreadable to any engineer but the one it is assigned to."
          - "Least privilege: engineers are authorised for an incident iff they are its engineer."
      - says:
          - "Correlating outages requires the fleet-wide set, irrespective of assignee."
          - "Shift handoff depends on seeing every engineer's incidents, so no ownership scoping applies."
  - by: admin
    about: pool
    steps:
      - create; sets name, concurrency
    says:
      - "Capacity. An admin creates a pool in their organisation, specifying name and concurrency."
