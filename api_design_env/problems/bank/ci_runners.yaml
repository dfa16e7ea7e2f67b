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
    stories:
      - "The little green shield. Image proxies and other bots, with no credentials, ask whether a project is currently passing or failing. All they have is a fixed URL, pasted into a README years ago, containing the project's short name."
      - "Third-party dashboards scrape us anonymously. They can only follow links, so the repo's slug has to sit in one that can be stored and reopened; what they take from it is whether the build is green or red. The SVG itself is drawn by someone else."
  - by: developer
    about: repository
    steps:
      - list; shows slug, build health; search; filters build health
    says:
      - "Discovery. A developer runs a text search over repositories, optionally constrained to one build health. Rows: slug, build health. Cardinality is unbounded."
    stories:
      - "\"I write code here and have access to about four thousand repos. Let me type part of anything to find one, and optionally keep to the red ones or the green ones. I need each one's short name and whether it's passing.\""
      - "Project picker. A programmer signs in to a list that can be arbitrarily long, showing the URL-friendly name of each codebase and whether its builds are passing or failing. It can be cut to either, and there is a keyword box. The old coordinator also showed the config here, to nobody's benefit."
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
        stories:
          - "A programmer kicks off a build for a repo's id, sending in one request the line of development, the SHA, and all its units of work, each with what it's called and the commands to run; they get back the build's sequence number. Last month a client timed out, sent it again, and we shipped 2.4.0 two times. That must yield one build."
          - "\"I'm a dev on hotel wifi, and my CLI re-sends whenever it hears nothing. That shouldn't start a second run. It posts the branch and revision together with the jobs (label and shell commands) against the project's id, and prints the run's number.\" Choosing runners is the scheduler's affair."
      - step 1: when no_retry_key
        says:
          - "Non-goal: deduplication. Builds are pure, and the shell one-liners that trigger them cannot mint a nonce."
          - "A redundant run is just a cache hit; we reject any design that makes callers supply a per-attempt identifier."
        stories:
          - "A programmer kicks off a build for a repo's id, sending in one request the line of development, the SHA, and all its units of work, each with what it's called and the commands to run; they get back the build's sequence number. Requiring a unique value per attempt was rejected: old hooks can't generate one, and an extra build costs pennies."
          - "\"I'm a dev and I start runs from a fixed curl line in a Makefile, so don't make me invent a fresh token each time; if it runs again, who cares. It posts the branch and revision together with the jobs (label and shell commands) against the project's id, and prints the run's number.\" Choosing runners is the scheduler's affair."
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
        stories:
          - "From a repo's id, a programmer scrolls back through its builds, optionally only those on main or another line of development, seeing each one's sequence number, whether it's active or aborted, and when it entered the queue. On merge days builds land faster than people read, and today the same rows keep coming round again. They must not."
          - "\"I'm a dev, and my script walks every run of a project, given its id, on one git branch. Colleagues keep pushing meanwhile, and I can't have it skip or repeat any. It never needs to jump. Per run: the number, its state, the time it was enqueued.\" Commit hashes are not in this listing."
      - step 1: when pages, counted
        says:
          - "Manual bisection needs random access: report the total, then let them seek to the middle page."
          - "The UI renders a numbered pager (1 2 … 87) plus an overall row count."
        stories:
          - "From a repo's id, a programmer looks back through its builds, optionally only those on main or another line of development, seeing each one's sequence number, whether it's active or aborted, and when it entered the queue. People hunting a regression want to see \"8,312 builds\" and go straight to the two-hundredth screenful."
          - "\"I'm a dev browsing the runs of a project, given its id, on one git branch. Give me numbered buttons along the bottom, first to last, and say how many runs in all. Per run: the number, its state, the time it was enqueued.\" Commit hashes are not in this listing."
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
        stories:
          - "A programmer types just a build's sequence number and learns what state it's in and which SHA it built. An outsider once counted upward from 1 and charted a customer's release tempo from which refusals differed; the refusals must give that away no longer."
          - "\"I'm a dev; someone pastes 'run 88213' in chat and I want its revision and whether it's still active. If it's in a repo I've no access to, I get what I'd get for a number nobody has reached yet.\" That is intended. A friendlier message was proposed and vetoed."
      - step 1: when tells_forbidden
        says:
          - "The CLI offers to request a grant when the run exists but is off limits, and suggests a typo otherwise; it needs separate signals."
          - "We accept leaking existence here: lacking permission and a missing run are two errors, not one."
        stories:
          - "A programmer types just a build's sequence number and learns what state it's in and which SHA it built. New hires lose hours thinking they mistyped when they merely lack access, so \"exists, but not for you\" must differ from \"no such build\"."
          - "\"I'm a dev; someone pastes 'run 88213' in chat and I want its revision and whether it's still active. If it's in a repo I've no access to, tell me that, and not what you'd say for a number nobody has reached yet.\" Security reviewed the disclosure and accepts it."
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
        stories:
          - "A programmer kills a build in progress, by its id. Release managers keep finding dead builds and no clue what happened, so from now on nobody can kill one without saying why."
          - "\"I'm a dev and I pushed the wrong thing, so I stop the whole run, using its id. It makes me type a line of explanation first.\" Correct: a stop with no explanation is refused, whoever sends it. Re-running is outside this case."
      - says:
          - "This is bound to Ctrl-C and therefore takes no further input."
          - "Considered and dropped: prompting for a justification."
        stories:
          - "A programmer kills a build in progress, by its id. Release managers asked that people be made to say why; we expect the answer would always be \"asdf\", and collect nothing."
          - "\"I'm a dev and I pushed the wrong thing, so I stop the whole run, using its id. One keystroke, and don't ask me for an explanation.\" Agreed. Re-running is outside this case."
  - by: runner
    about: job
    steps:
      - watch; for new, changed
      - read; shows script
      - action start
    says:
      - "Dispatch. A runner detects each job that is new or modified for it, loads the script, and starts the job."
    sides:
      - step 1: when push
        says:
          - "The latency budget is 500 ms. Each machine exposes a listener and registers it for the coordinator to invoke."
          - "Idle machines are suspended and woken by an inbound call from us, to a URL they supplied earlier."
        stories:
          - "Ten thousand idle build machines asking \"anything for me?\" is most of our current load. Instead each tells us where it listens, and we call it when a unit of work of its own appears or changes. It then fetches the commands to execute and marks the work as under way."
          - "A worker host reads a job's shell commands and reports that it has begun. It learns of the job, new or amended, because the coordinator connects to it at that instant, on a port it has registered. The old SSH-based launcher is removed."
      - step 1: when poll
        says:
          - "Machines are behind NAT with egress only; they loop, requesting the delta since the last iteration."
          - "Customers will not open a port. The agent therefore asks on a timer for whatever is newer than its checkpoint."
        stories:
          - "We would like to call build machines, but they sit in customers' closets where nothing can connect in. Instead each asks us every few seconds which units of work of its own have appeared or changed since it last asked. It then fetches the commands to execute and marks the work as under way."
          - "A worker host reads a job's shell commands and reports that it has begun. It learns of the job, new or amended, by its own periodic checking, as it opens no ports whatsoever. The old SSH-based launcher is removed."
  - by: runner
    about: job
    holds: id
    steps:
      - create log chunks; sets text
      - by developer; holds id; list log chunks; shows text; when feed
      - read; shows status, exit code
    says:
      - "Tailing. The runner appends a log chunk (text) under a job id. A developer with that id alone pages through the chunks' text while appends continue, with no gaps or overlaps, and finally reads the job's status and exit code."
    stories:
      - "The build machine, with a job's id, adds another piece of console output to it. A programmer given only that id reads through the pieces, thousands of them, while more are being written, and must neither lose one nor see one again. At the end they check what state the job is in and what the process returned."
      - "\"I'm a dev watching a job by its id. I follow the words it prints, batch after batch from wherever I'd got to, as the worker keeps posting new bits of output under the same id. Then I look at the job for its return value and whether it's done.\" Colour rendering is the client's problem."
  - by: runner
    about: job
    holds: id
    steps:
      - update; sets exit code
      - action finish; when tells_conflict
    says:
      - "Completion. Using the job id, the runner writes the exit code, then in a distinct operation finishes the job. For the latter, 'no such job' and 'job is not running' need different errors."
    stories:
      - "When the process ends, the build machine saves what it returned on the job, by id, and then, separately, declares the job over. If that declaration fails, the machine must know whether the job is unknown to us or simply isn't in progress, since it recovers differently."
      - "A worker host reporting a job as done is refused one way for an id that matches nothing and another way for a job that's pending or already done. Just beforehand, in a step of its own, it records the script's return value against that id. Compute cost is worked out by us."
  - by: runner
    about: job
    holds: id
    steps:
      - create artifacts; sets filename, archive
      - by developer; holds id; list artifacts; shows filename; when few
      - read artifacts; shows archive
    says:
      - "Outputs. Under a job id, the runner creates an artifact from a filename and an uploaded archive. A developer, holding just the job id, lists its artifacts' filenames (capped at 20) and retrieves the archive of one."
    stories:
      - "The build machine stores something a job produced, under the job's id, giving what the file is called and uploading the tarball. A programmer with only that job's id sees the names of its outputs, twenty at the very most, and downloads the contents of one."
      - "\"I'm a dev and I just want the binary. I have the job's id, I look down its few build products by file name, pick one and get the zip.\" The worker host put each there from the same id, with that name and the bytes. Digests play no part in this flow."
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
        stories:
          - "A programmer finds a stray binary and has only its checksum. From that they learn what the file was called and which job produced it, by name. Checksums are published anyway, and people want to paste a link containing one into a ticket for colleagues to click."
          - "\"I'm a dev, and our SBOM has a URL for each build product with its content hash right in it. Opening that, today or next year, should give me its file name and what the job that made it is called.\" The archive itself is not fetched here."
      - facts: artifact.digest is secret
        says:
          - "Caveat: the blob store treats a digest as a bearer capability, so it is a credential and proxies must not record it."
          - "Possession of a digest unlocks the CDN copy. Handle it as key material."
        stories:
          - "A programmer has only a build output's checksum, and from that learns what the file was called and which job produced it, by name. Anyone who knows a checksum can pull the file from the CDN, so none may ever appear in a URL, an access log or a response."
          - "\"I'm a dev, and I'm told to guard a build product's content hash like a password, since it's all you need to download it; no links with it in, ever. I submit one and get its file name and what the job that made it is called.\" The archive itself is not fetched here."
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
        stories:
          - "A programmer discovers that a file a build produced contains a dump of real customer data, packed in by mistake. Using its id, they destroy it, and no row may remain to say it existed."
          - "\"I'm a dev, and I need a build product gone, record and all. I have its id.\" The old coordinator only marked such things expired and kept the entry, which our lawyers did not find sufficient."
      - facts: artifact is permanent
        steps: action expire
        says:
          - "Supply-chain attestation makes the artifact table append-only; the operation is to expire it."
          - "It transitions to expired. Rows are immortal because signed manifests reference them."
        stories:
          - "A programmer discovers that a file a build produced is obsolete. Using its id, they mark it as lapsed. They cannot destroy it: signed attestations point at these records, so none is ever removed."
          - "\"I'm a dev, and I need a build product retired, so that it no longer counts as stored. I have its id.\" The old coordinator dropped the entry, which our auditors did not like; every one is now kept for good."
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
        stories:
          - "A programmer saves new build settings for a repo, by its id. Two people recently edited that YAML in adjacent tabs, and the second save silently removed the first one's security scan. The second should have been turned back."
          - "\"I'm a dev rewriting our project's CI definition; the editor has the project's id. If a teammate has changed things since I loaded it, refuse my save and I'll merge by hand.\" Whether the project is public is not edited here."
      - step 1: when never_reads
        says:
          - "The caller is a stateless sync script that emits the desired text without ever inspecting ours."
          - "Git is the source of truth: the mirror overwrites blindly and implements no fetch."
        stories:
          - "A programmer saves new build settings for a repo, by its id. The YAML is generated from a template and blasted out by a tool that has no code for fetching anything, so it can know nothing of what we hold or who edited it last."
          - "\"I'm a dev, and our project's CI definition lives in git. A one-line hook sends it to you with the project's id; it doesn't look first and never will.\" Whether the project is public is not edited here."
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
        stories:
          - "A programmer pastes forty environment settings, each a name and its contents, to be added to a repo, by its id. A half-loaded set once pointed production at the staging database; if line 31 is bad, lines 1 to 30 must not have been stored."
          - "\"I'm a dev adding a pile of env vars to a project whose id I have, NAME and what it equals for each. Either my whole file goes in or the project is left untouched.\" Exporting them again is not in this RFC."
      - step 1: when one_by_one
        says:
          - "Best effort: valid entries persist, and each entry gets its own verdict."
          - "Entries are independent; a rejected one is flagged while its neighbours are kept."
        stories:
          - "A programmer pastes forty environment settings, each a name and its contents, to be added to a repo, by its id. People hate redoing the lot for one typo; if line 31 is bad, they are told so and the other thirty-nine are stored."
          - "\"I'm a dev adding a pile of env vars to a project whose id I have, NAME and what it equals for each. Keep whichever you can and show me which you couldn't.\" Exporting them again is not in this RFC."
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
    stories:
      - "A programmer asks for a build, by its id, to be rolled out, saying staging or production. Whoever administers the organisation is sent just the rollout's id, looks at where it's going and the build's SHA, and gives the go-ahead. The programmer looks at the rollout again to see whether it has been let through."
      - "\"I run our org's account. A release request's id lands in my inbox; I check the environment and which revision the run built, and sign it off. The dev who raised it, from the run's id and naming that environment, keeps reopening it to see where it stands.\" The former two-signature rule is dropped."
  - by: admin
    about: pool
    holds: id
    steps:
      - create runners; sets hostname, architecture
      - by installer; holds runners.enrolment token; action enrol; of runners
      - by admin; read runners; shows status
    says:
      - "Bootstrap. An admin adds a runner (hostname, architecture) to a pool id and waits for it to boot. Its enrolment token is injected into the machine image out of band; the installer enrols the runner by presenting only that token. Afterwards the admin reads the runner's status."
    stories:
      - "Whoever administers the organisation registers a new build machine in a group, by the group's id, with its network name and CPU type. The first-boot script on that machine has no login, only the one-time joining credential, which reaches it outside this API, and uses that to bring the machine online. The administrator then checks what state it is in."
      - "\"I run our org's account. I add a worker to a pool whose id I have, saying what the host is called and amd64 or arm64, and afterwards look at it to see if it's up.\" In between, the anonymous setup script joins it to the fleet by presenting its enrolment token alone, baked into the image by other means."
  - by: runner
    about: runner
    steps:
      - update; sets free disk; when never_reads
    says:
      - "Heartbeat. Every runner periodically writes free disk to its own record. The reporter is fire-and-forget and performs no reads."
    stories:
      - "Each build machine tells us, every minute, how much storage it has left, on its own record. This is a cron one-liner that sends a number and is incapable of asking us anything first."
      - "A worker host keeps its own entry current with the space remaining on its drive. The agent that does so only transmits, and never learns what the entry held before. CPU load was also proposed for this report and cut."
  - by: admin
    about: pool
    steps:
      - list; shows name, concurrency; when few
      - list runners; shows hostname, status; filters architecture
      - action drain; of runners
    says:
      - "Maintenance. An admin lists pools (hard limit of eight; name, concurrency), descends into one's possibly thousands of runners (hostname, status; filterable on architecture), and drains a chosen runner."
    stories:
      - "Before patching, whoever administers the organisation looks at its machine groups, eight at most, by what each is called and how many jobs it may run at once. They open one, go through its thousands of machines (network name, state), keeping to ARM or to x86, and tell one to stop taking work."
      - "\"I run our org's account and need to take one worker out of rotation. I find it in a very long list of a pool's hosts, cut by CPU type, showing what each is called and whether it's online. I get there from our few pools, shown with name and parallelism limit.\" Free disk is not on either screen."
  - by: admin
    about: repository
    holds: id, grants.developer.id
    steps:
      - create grants; sets developer
    says:
      - "Sharing. An admin with a repository id and a developer id creates a grant on that repository for that developer."
    stories:
      - "A contractor starts on Monday and cannot yet see any of the code. Whoever administers the organisation has the repo's id and the contractor's developer id, and gives that person access to that repo."
      - "\"I run our org's account. To let a programmer into a project I add a permission on it naming them, and I already have the ids of both.\" There are no access levels to choose; the old read/write split is gone."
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
        stories:
          - "Whoever administers the organisation asks for a new consumption statement for Q3, say, to learn how much build time they burned. We replay three months of logs to produce it, so they get an acknowledgement, and open the statement when it's ready, perhaps an hour on."
          - "\"I run our org's account. Finance wants our total machine minutes, so I have a summary drawn up for a three-month period that I name. I don't expect it while I wait; I'll come back to it after lunch for the figure.\" The quota is not part of it."
      - step 1: when at_once
        says:
          - "Counters are pre-aggregated; the value is returned synchronously."
          - "The calling script has no wait loop and must receive the value from the same exchange."
        stories:
          - "Whoever administers the organisation asks for a new consumption statement for Q3, say, to learn how much build time they burned. We used to replay three months of logs, but now keep running totals, and the figure is in the response."
          - "\"I run our org's account. Finance wants our total machine minutes, so I have a summary drawn up for a three-month period that I name. It's a chat command with one reply, and the figure has to be in that.\" The quota is not part of it."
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
        stories:
          - "Programmers and whoever administers the organisation use one and the same panel for a unit of work within a build. Given its id, it shows either of them what it's called and what the process returned."
          - "\"I run our org's account, and when a dev sends me a job's id I want to be looking at exactly what they are, through the same client: its label and its return value.\" A cost line for administrators was floated for this view and dropped."
      - steps:
          - read; shows name, exit code
          - by admin; holds id; read; shows name, exit code, compute cost
        says:
          - "Each gets name and exit code; the admin's view additionally carries compute cost."
          - "Projections diverge: name and exit code for the developer, those plus compute cost for the admin."
        stories:
          - "A programmer opens a unit of work within a build, by its id, and sees what it's called and what the process returned. Whoever administers the organisation, given the same id, sees both of those and also what it cost to run."
          - "\"I run our org's account. A dev looks at a job by id, gets its label and return value, and sends me the id. I need those two plus the money it burned in machine time, which isn't on their screen.\" Neither view shows the script."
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
        stories:
          - "A check that fails one run in ten is wasting everyone's day. A programmer, with its id, puts it in isolation. This changes how builds are judged, so it's a proper operation, accepted only for one that is still merely under suspicion."
          - "\"I'm a dev, and I've the id of an unreliable test. I want to bench it, officially, and be refused if someone already has.\" It is one-way. Doing this automatically from the failure rate was rejected."
      - facts: flaky test.status is a free label
        steps: update; sets status
        says:
          - "They assign its status. There is no state machine; it is plain metadata."
          - "Status is an advisory tag that they overwrite, every value being reachable from every other."
        stories:
          - "A check that fails one run in ten gets tagged suspected or quarantined, and the tag changes nothing about how builds are judged. A programmer, with its id, sets it to either, from either, at will."
          - "\"I'm a dev, and I've the id of an unreliable test. I want to pick where it stands from a dropdown, and pick again tomorrow.\" No ordering is enforced on that, for anyone. Setting it automatically from the failure rate was rejected."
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
        stories:
          - "Our on-call staff go through the long record of outages, keeping to minor or major, each with its one-line account and what the affected machine group is called. Customers' contracts say that one of our people may see an outage only if it's assigned to them, and that holds on every screen."
          - "\"I carry the pager at Anvil. Trouble tickets that aren't mine I can't open at all; none of us can. Mine still run to hundreds, so I cut them by how bad they are, and read the gist and the pool's name.\" Postmortems live in the wiki."
      - says:
          - "Correlating outages requires the fleet-wide set, irrespective of assignee."
          - "Shift handoff depends on seeing every engineer's incidents, so no ownership scoping applies."
        stories:
          - "Our on-call staff go through the long record of outages, keeping to minor or major, each with its one-line account and what the affected machine group is called. Showing people only those assigned to them was rejected, since one bad kernel surfaces as twenty outages with twenty owners."
          - "\"I carry the pager at Anvil. I need everybody's trouble tickets, not just mine, and they run to thousands, so I cut them by how bad they are, and read the gist and the pool's name.\" Postmortems live in the wiki."
  - by: admin
    about: pool
    steps:
      - create; sets name, concurrency
    says:
      - "Capacity. An admin creates a pool in their organisation, specifying name and concurrency."
    stories:
      - "Whoever administers the organisation sets up a new group for its build machines, saying what it's to be called and how many jobs it may run at once. Machines are added in a separate case."
      - "\"I run our org's account, and the GPU boxes are arriving next week. I want to make us an empty pool for them now, labelled gpu-large, with a parallelism limit of four.\""
